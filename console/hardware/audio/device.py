"""The sound chip as the machine and the cart see it: commands in, samples and status out."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, u8

from console.hardware.audio import pcm, score
from console.hardware.audio.channel import Channel
from console.hardware.audio.oscillator import block
from console.hardware.audio.score import CHANNELS, NONE, ROWS, SFX_COUNT, TICK
from console.hardware.audio.song import Song
from console.hardware.audio.tune import Tune
from console.hardware.memory import Memory

KNEE: Final = 24576
FIRST_SCRATCH_SFX: Final = 60  # where a tune in a string may be written


def softened(sample: i64) -> i64:
    """What passes the knee counts for a fifth."""
    if sample > KNEE:
        return KNEE + (sample - KNEE) // 5
    return sample if sample >= -KNEE else -KNEE - (-KNEE - sample) // 5


@final
class Audio:
    """Time passes only in `advance`, so what a cart sees never depends on a sound card."""

    def __init__(self, memory: Memory) -> None:
        self.memory = memory
        self.audible = False  # whether anybody wants the samples
        self.muted: i64 = 0  # a bit for each channel that is left out of the mix
        self.channels = [Channel(memory, number) for number in range(CHANNELS)]
        self.song = Song(memory, self.channels)
        self.pcm = pcm.Pcm(memory)
        self.mix = block()  # the current tick
        self.played: i64 = 0  # samples of it
        self.odd_tick = False

    def advance(self, samples: i64) -> bytes:
        """Let time pass. Returns its 16-bit little-endian samples, or nothing unless `audible`."""
        out = vec[i64]([0] * samples) if self.audible else vec[i64]()
        mix, done = self.mix, i64(0)
        while done < samples:
            if self.played == 0:
                self._begin_tick()
            played = self.played
            count = min(samples - done, TICK - played)
            if self.audible:
                for i in range(count):
                    out[done + i] = mix[played + i]
            done += count
            self.played = (played + count) % TICK
            if self.played == 0:
                self._end_tick()
        self.pcm.mix_into(out)
        self.pcm.consume(samples)
        return little_endian(out) if self.audible else b""

    def play_sfx(self, sfx: i64, channel: i64 = NONE, row: i64 = 0, rows: i64 = 0) -> i64:
        """Start an sfx, on any channel if that is negative. Returns the channel, or NONE."""
        if not 0 <= sfx < SFX_COUNT or channel >= CHANNELS:
            return NONE
        if channel < 0:
            channel = self._free_channel(sfx)
        if channel != NONE:
            self.stop_copies(sfx)
            self.channels[channel].effect.start(sfx, max(0, min(row, ROWS - 1)), max(0, rows))
        return channel

    def stop_copies(self, sfx: i64) -> None:
        """Stop an sfx wherever it plays. The music does without it until its next pattern."""
        for channel in self.channels:
            if channel.effect.head.sfx == sfx:
                channel.effect.stop()
            if channel.music.head.sfx == sfx:
                channel.music.stop()

    def stop_sfx(self, number: i64) -> None:
        """Stop the effect on a channel, or on all if the number is negative."""
        for channel in self.channels:
            if number < 0 or number == channel.number:
                channel.effect.stop()

    def release_sfx(self, number: i64) -> None:
        """Let the effect on a channel, or on all, play on past its loop."""
        for channel in self.channels:
            if number < 0 or number == channel.number:
                channel.effect.released = True

    def play_music(self, pattern: i64, fade_ms: i64 = 0, reserved: i64 = 0) -> None:
        """Start the music, or stop it if the pattern is negative."""
        if pattern < 0:
            self.song.fade_out(fade_ms)
        elif pattern < score.PATTERN_COUNT:
            self.song.start(pattern, fade_ms, reserved)

    def play_text(self, text: bytes, start: i64) -> i64:
        """Play what follows a \\a in a string. Returns where printing goes on (see `Tune.end`)."""
        tune = Tune(text, start)
        sfx = tune.sfx if tune.sfx != NONE else self._scratch_sfx()
        if sfx < SFX_COUNT:
            tune.store(self.memory, sfx)
            self.play_sfx(sfx)
        return tune.end

    def queue_pcm(self, data: bytes) -> int:
        """Returns how many bytes there was room for."""
        return self.pcm.add(data)

    def stop(self) -> None:
        self.stop_sfx(NONE)
        self.song.stop()
        self.pcm.consume(4 * pcm.CAPACITY)

    def status(self, number: i64) -> i64:
        """stat(16-26), stat(46-57), stat(108) and stat(109)."""
        if number >= 108:
            return len(self.pcm.queue) if number == 108 else pcm.WANTED
        item, song = number - (46 if number >= 46 else 16), self.song
        if item < 8:
            channel = self.channels[item & 3]
            return channel.sfx() if item < 4 else channel.row()
        if item == 11:
            return 1 if song.is_playing() else 0
        if item == 8 or not song.is_playing():
            return song.pattern
        return song.patterns_played if item == 9 else song.ticks

    def _free_channel(self, sfx: i64) -> i64:
        """The first that is idle or has this sfx; else the first with music; else the fastest."""
        best, best_rank = i64(NONE), i64(0)
        for channel in self.channels:
            if self.song.reserved >> channel.number & 1 != 0:
                continue
            if channel.sfx() == NONE or channel.sfx() == sfx:
                return channel.number
            effect = channel.effect
            rank = effect.head.speed() if effect.is_playing() else channel.number - CHANNELS
            if best == NONE or rank <= best_rank:
                best, best_rank = channel.number, rank
        return best

    def _scratch_sfx(self) -> i64:
        """Four channels and four candidates, 63 first as measured. The last one gives way."""
        busy = [channel.sfx() for channel in self.channels]
        sfx: i64 = SFX_COUNT - 1
        while sfx > FIRST_SCRATCH_SFX and sfx in busy:
            sfx -= 1
        return sfx

    def _begin_tick(self) -> None:
        for channel in self.channels:
            if not (self.odd_tick and channel.is_slow()):
                if channel.number == self.song.leader:
                    self.song.begin_tick()
                channel.begin_tick(self.song.level >> 16)
                if self.audible:
                    channel.render()
        if self.audible:
            self._mix()

    def _end_tick(self) -> None:
        for channel in self.channels:
            if self.odd_tick or not channel.is_slow():
                channel.end_tick()
        if self.odd_tick or not self.channels[self.song.leader].is_slow():
            self.song.end_tick()
        self.odd_tick = not self.odd_tick

    def _mix(self) -> None:
        """In pairs, softened three times: the loudest exports pass the knee by 1/125 as much."""
        a, b, c, d = self._heard(0), self._heard(1), self._heard(2), self._heard(3)
        mix = self.mix
        for i in range(i64(TICK)):
            mix[i] = softened(softened(softened(a[i] + b[i]) + softened(c[i] + d[i])))

    def _heard(self, number: i64) -> vec[i64]:
        if self.muted >> number & 1 != 0:
            return block()
        return self.channels[number].output(self.odd_tick)


def little_endian(samples: vec[i64]) -> bytes:
    data = vec[u8](bytes(2 * len(samples)))
    for i in range(i64(len(samples))):
        sample = max(-0x8000, min(samples[i], 0x7FFF))
        data[2 * i] = u8(sample & 0xFF)
        data[2 * i + 1] = u8(sample >> 8 & 0xFF)
    return bytes(data)
