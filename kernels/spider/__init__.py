"""A beam search for Spider that sees every card or only those face up, and a proof of loss."""
