"""What the package and its kernels agree on: where things lie in a kernel's memory, and how a search ends.

From address 0, the memory holds the kernel's constants, its stack, a header, the request, and the heap.
The header and the request are made of 64-bit words.
"""

MEMORY, STACK_POINTER = "__linear_memory", "__stack_pointer"  # All that a kernel may import.

WORD, PAGE = 8, 1 << 16  # Bytes.
STACK = 8 * PAGE  # The stack grows down from here.
HEADER = STACK  # Three words: where the answer is, how many words it has, and where the free heap begins.
REQUEST = HEADER + 4 * WORD  # Each argument in turn. A list is its length, then its numbers.
HEAP = 16 * PAGE

# A search answers with one of these, then the work that it did in states, then its winning line if any.
# After UNSETTLED, the same job goes on from where it stopped.
UNSETTLED, LOST, WON, GAVE_UP = range(4)
