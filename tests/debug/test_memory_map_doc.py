from pathlib import Path

from console.hardware import memory_map as at

DOC = Path(__file__).parents[2] / "docs" / "memory-map.md"


def test_the_tables_are_those_of_the_code():
    rows = [line for line in DOC.read_text(encoding="utf-8").splitlines() if line[:5] == "| `0x"]
    assert rows == [
        f"| `{span.start:#06x}` | {span.size} | {span.name} | {span.meaning} |"
        for span in at.AREAS + at.REGISTERS
    ]


def test_the_areas_cover_ram_and_no_registers_overlap():
    ends = [area.start + area.size for area in at.AREAS]
    assert [0, *ends] == [*(area.start for area in at.AREAS), at.SIZE]
    taken = [span.start + offset for span in at.REGISTERS for offset in range(span.size)]
    assert taken == sorted(set(taken))
