"""The volume control."""

from console.studio.platform import Speaker
from console.studio.settings import FULL_VOLUME, Settings

STEPS = 8


class Volume:
    """Sets the speaker's volume in steps, and remembers it in the settings."""

    def __init__(self, speaker: Speaker, settings: Settings) -> None:
        self._speaker, self._settings = speaker, settings
        speaker.volume = settings.volume / FULL_VOLUME

    def __str__(self) -> str:
        return f"{0 if self._speaker.muted else round(self._speaker.volume * STEPS)}/{STEPS}"

    def turn(self, steps: int) -> None:
        level = max(0, min(round(self._speaker.volume * STEPS) + steps, STEPS))
        self._speaker.volume, self._speaker.muted = level / STEPS, False
        self._settings.set_numbers("volume", FULL_VOLUME * level // STEPS)
