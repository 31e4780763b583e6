"""The console's 64 KiB of RAM."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, u8

from console.hardware import memory_map as at

READ: Final = 1
WRITTEN: Final = 2


def _defaults() -> bytes:
    registers = bytearray(at.GPIO)
    for address, text in {
        at.DRAW_PALETTE: "10 01 02 03 04 05 06 07 08 09 0a 0b 0c 0d 0e 0f",
        at.DISPLAY_PALETTE: "00 01 02 03 04 05 06 07 08 09 0a 0b 0c 0d 0e 0f",
        at.CLIP_RIGHT: "80 80",
        at.SPRITES_PAGE: "00 60 20 80",
        at.BITPLANES: "ff",
        # As a dump shows it after reset() on 0.2.7.
        at.SECONDARY_PALETTE: "00 01 12 13 24 15 d6 67 48 49 9a 3b dc 5d 8e ef",
    }.items():
        data = bytes.fromhex(text)
        registers[address : address + len(data)] = data
    return bytes(registers[at.DRAW_STATE :])


_DEFAULTS: Final = _defaults()


@final
class Memory:
    """Devices use physical addresses (`byte`, `ram`); carts use remappable ones (`peek`).

    While `observed`, each access by the cart leaves READ or WRITTEN in `touched`.
    """

    def __init__(self) -> None:
        self.ram: Final = vec[u8](bytes(at.SIZE))
        self.observed = False
        self.touched = vec[u8]()
        self.written_slots: Final = vec[u8](bytes(at.CART_DATA_SIZE // 4))  # 1 if it is written
        self.reset_registers()

    def byte(self, address: i64) -> i64:
        return i64(self.ram[address])

    def set_byte(self, address: i64, value: i64) -> None:
        self.ram[address] = u8(value & 0xFF)

    def word(self, address: i64) -> i64:
        """Sixteen bits, signed."""
        return ((self.byte(address) | self.byte(address + 1) << 8) ^ 0x8000) - 0x8000

    def set_word(self, address: i64, value: i64) -> None:
        ram = self.ram
        ram[address], ram[address + 1] = u8(value & 0xFF), u8(value >> 8 & 0xFF)

    def long(self, address: i64) -> i64:
        """Thirty-two bits, signed."""
        return self.word(address) & 0xFFFF | self.word(address + 2) << 16

    def read(self, address: i64, count: i64) -> bytes:
        return bytes(self.ram[address : address + count])

    def write(self, address: i64, data: bytes) -> None:
        self.write_part(address, data, 0, len(data))

    def write_part(self, address: i64, data: bytes, start: i64, count: i64) -> None:
        ram = self.ram
        for offset in range(count):
            ram[address + offset] = u8(data[start + offset])

    def fill(self, address: i64, value: i64, count: i64) -> None:
        ram, byte = self.ram, u8(value & 0xFF)
        for offset in range(count):
            ram[address + offset] = byte

    def move(self, target: i64, source: i64, count: i64) -> None:
        """Copy a run that may overlap its target."""
        ram = self.ram
        if target <= source:
            for offset in range(count):
                ram[target + offset] = ram[source + offset]
        else:
            for offset in range(1, count + 1):
                ram[target + count - offset] = ram[source + count - offset]

    def reset_registers(self) -> None:
        """What reset() does: the text cursor and the random state are left alone."""
        self.restore_defaults(at.DRAW_STATE, at.MARGIN)
        self.set_byte(at.PEN, 6)
        self.restore_defaults(at.CAMERA_X, at.RANDOM_A)
        self.restore_defaults(at.BUTTONS, at.GPIO)

    def restore_defaults(self, start: i64, end: i64) -> None:
        """Put back some registers as they are after reset()."""
        self.write_part(start, _DEFAULTS, start - at.DRAW_STATE, end - start)

    def sprites_start(self) -> i64:
        """The physical address of the sprite sheet."""
        page = self.byte(at.SPRITES_PAGE)
        return i64(at.SPRITES) if page == 0 else self._picture_start(page, at.SPRITES)

    def screen_start(self) -> i64:
        """The physical address that drawing goes to. The display always shows SCREEN."""
        page = self.byte(at.SCREEN_PAGE)
        return i64(at.SCREEN) if page == 0x60 else self._picture_start(page, at.SCREEN)

    def _picture_start(self, page: i64, default: i64) -> i64:
        if page == 0 or page == 0x60:
            return page << 8
        map_page = self.byte(at.MAP_PAGE)
        under_map = map_page >= 0x80 and page + 0x20 > map_page  # the manual: the map wins
        return page << 8 if page >= 0x80 and page & 0x1F == 0 and not under_map else default

    def is_plain(self, address: i64, count: i64) -> bool:
        """Whether a run of the cart's addresses is one run of physical ones too."""
        remapped = self.byte(at.SPRITES_PAGE) != 0 or self.byte(at.SCREEN_PAGE) != 0x60
        in_one_picture = address % at.PICTURE_SIZE + count <= at.PICTURE_SIZE
        return 0 <= address <= at.SIZE - count and (in_one_picture or not remapped)

    def physical(self, address: i64) -> i64:
        """Where an address of the cart's leads: remapping reaches peek and poke too."""
        address &= 0xFFFF
        if address < at.PICTURE_SIZE:
            return self.sprites_start() + address
        if address >> 13 == at.SCREEN >> 13:
            return self.screen_start() + address - at.SCREEN
        return address

    def is_direct(self, address: i64, count: i64) -> bool:
        """Whether a few bytes can be read at once: unobserved, and all remapped alike."""
        return not self.observed and address & 0x1FFF <= at.PICTURE_SIZE - count

    def peek(self, address: i64) -> i64:
        address = self.physical(address)
        if self.observed:
            self.note(READ, address, 1)
        return self.byte(address)

    def peek2(self, address: i64) -> i64:
        if self.is_direct(address, 2):
            return self.word(self.physical(address))
        return ((self.peek(address) | self.peek(address + 1) << 8) ^ 0x8000) - 0x8000

    def peek4(self, address: i64) -> i64:
        if self.is_direct(address, 4):
            return self.long(self.physical(address))
        return self.peek2(address) & 0xFFFF | self.peek2(address + 2) << 16

    def poke(self, address: i64, value: i64) -> None:
        address = self.physical(address)
        if self.observed:
            self.note(WRITTEN, address, 1)
        self._note_saved(address)
        self.set_byte(address, value)

    def poke4(self, address: i64, value: i64) -> None:
        if not self.is_direct(address, 4):
            for offset in range(i64(4)):
                self.poke(address + offset, value >> 8 * offset)
            return
        address = self.physical(address)
        self.set_word(address, value)
        self.set_word(address + 2, value >> 16)
        self._note_saved(address)
        self._note_saved(address + 3)

    def _note_saved(self, address: i64) -> None:
        if address >> 8 == at.CART_DATA >> 8:
            self.written_slots[address >> 2 & 63] = 1

    def peek_bytes(self, address: i64, count: i64) -> bytes:
        if self.is_plain(address, count) and not self.observed:
            return self.read(self.physical(address), count)
        data = vec[u8](bytes(count))
        for offset in range(count):
            data[offset] = u8(self.peek(address + offset))
        return bytes(data)

    def poke_bytes(self, address: i64, data: bytes) -> None:
        self.poke_part(address, data, 0, len(data))

    def poke_part(self, address: i64, data: bytes, start: i64, count: i64) -> None:
        if self.is_plain(address, count):
            address = self.physical(address)
            self.write_part(address, data, start, count)
            self.note_written(address, count)
            return
        for offset in range(count):
            self.poke(address + offset, data[start + offset])

    def note_written(self, address: i64, count: i64) -> None:
        """Record that the cart has written a run of physical addresses without `poke`."""
        if self.observed:
            self.note(WRITTEN, address, count)
        end = min(address + count, at.CART_DATA + at.CART_DATA_SIZE)
        for written in range(max(address, at.CART_DATA), end):
            self.written_slots[written >> 2 & 63] = 1

    def take_written_slots(self) -> list[int]:
        """The slots of the saved data that the cart has written since this was last asked."""
        slots: list[int] = []
        for slot in range(i64(len(self.written_slots))):
            if self.written_slots[slot]:
                self.written_slots[slot] = 0
                slots.append(slot)
        return slots

    def observe(self, observed: bool) -> None:
        """Start or stop noting accesses, and forget those noted so far."""
        self.observed = observed
        self.touched = vec[u8](bytes(at.SIZE if observed else 0))

    def note(self, access: i64, address: i64, count: i64) -> None:
        """Record an access to physical addresses. Call it only while `observed`."""
        for offset in range(count):
            self.touched[(address + offset) & 0xFFFF] |= u8(access)
