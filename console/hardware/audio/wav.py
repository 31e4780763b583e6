"""The console's samples as a WAV file."""

import io
import wave

from console.hardware.clock import SAMPLES_A_SECOND

MOST_BYTES = (1 << 32) - 64  # the header counts in 32 bits: 27 hours


def wav_header(size: int) -> bytes:
    """For so many bytes of what `Audio.advance` returns: mono, 16 bits, 22,050 Hz."""
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((1, 2, SAMPLES_A_SECOND, size // 2, "NONE", ""))
        writer.writeframesraw(b"")
        return file.getvalue()  # before closing finds that no samples came


def wav_file(samples: bytes) -> bytes:
    return wav_header(len(samples)) + samples
