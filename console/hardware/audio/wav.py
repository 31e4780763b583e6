"""The console's samples as a WAV file."""

import io
import wave

from console.hardware.clock import SAMPLES_A_SECOND


def wav_file(samples: bytes) -> bytes:
    """A mono, 16-bit, 22,050 Hz file of what `Audio.advance` returned."""
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((1, 2, SAMPLES_A_SECOND, 0, "NONE", ""))
        writer.writeframes(samples)
    return file.getvalue()
