"""What passes between a guest and the person who runs it, apart from steps."""

from dataclasses import dataclass

LOG_BYTES = 32_768


@dataclass
class GuestLink:
    timeout: float  # the seconds that it may think without a step
    watched: bool  # in play, where someone looks at its variables and can press Reset
    is_seeded: bool = False  # its dice, and the order of its sets, are the same in every run
    hurried: bool = False  # play is running to the end
    reset_pressed: bool = False
    awaits_reset: bool = False
    invalid_command: str = ""  # an mms mouse's latest
    log: bytes = b""

    def write(self, data: bytes) -> None:
        """Add to the log, of which only the end is kept."""
        self.log = (self.log + data)[-LOG_BYTES:]

    def last_lines(self, most: int) -> list[str]:
        lines = self.log.decode(errors="replace").expandtabs().splitlines()
        return lines[-most:]
