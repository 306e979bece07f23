import json
import random
from pathlib import Path

from tests.records.test_fuzz import torn, twisted

GOLDEN = Path(__file__).with_name("export-format-1.json")


def test_any_file_is_read_or_refused_with_a_reason(visit):
    chance, sound = random.Random(1), json.loads(GOLDEN.read_text("utf-8"))
    files = [json.dumps(twisted(sound, chance)).encode() for _ in range(400)]
    files += [torn(file, chance) for file in files[:100]]
    outcomes = visit("/nestor").page.evaluate(
        """async files => {
            const main = document.querySelector("[src$='main.js']").src;
            const {readExport, BadFile} = await import(new URL("storage/export-file.js", main));
            return files.map(file => {
                try {
                    readExport(Uint8Array.from(file, char => char.charCodeAt(0)));
                    return "read";
                } catch (error) {
                    return error instanceof BadFile && error.message ? "refused" : String(error);
                }
            });
        }""",
        [file.decode("latin-1") for file in files],
    )
    assert set(outcomes) == {"read", "refused"}
