"""The entry point: find the command, and turn every way of failing into one line."""

import errno
import importlib
import os
import signal
import sys
from contextlib import suppress
from glob import glob
from itertools import pairwise

import click

from mazerun import __version__
from mazerun.cli.output import tell
from mazerun.core.maze.model import MazeError
from mazerun.core.words import as_typed
from mazerun.formats.bundled import bundled_path
from mazerun.formats.programs import command_for

COMMANDS = ("play", "watch", "check", "solve", "compare", "generate", "list")
TEXT_FLAGS = ("--wall", "--start", "--goal", "--call", "--cell", "--grid", "--input", "--args")


class Commands(click.Group):
    """Imports only the command that is asked for."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = importlib.import_module(f"mazerun.cli.{cmd_name}").command
        return command

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        first = args[0]
        if first not in COMMANDS and (os.path.exists(first) or bundled_path(first)):
            meant = command_for(first) or as_typed("mazerun", "play", *args)
            raise click.UsageError(f"a command must come first: run `{meant}`")
        return super().resolve_command(ctx, args)


@click.group(
    cls=Commands,
    context_settings={"help_option_names": ["-h", "--help"]},
    invoke_without_command=True,
    subcommand_metavar="COMMAND [ARGS]...",
)
@click.version_option(__version__, message="mazerun %(version)s")
@click.pass_context
def mazerun(context: click.Context) -> None:
    """Watch a mouse solve a maze, and see why it goes where it goes.

    Begin with: mazerun play maze.txt
    """
    if context.invoked_subcommand is None:
        click.echo(context.get_help())


def main() -> None:
    prepare_process()
    try:
        status = mazerun.main(arguments(), "mazerun", standalone_mode=False)
        if sys.stdout:
            sys.stdout.flush()
    except (click.Abort, KeyboardInterrupt):
        status = 128 + signal.SIGINT
    except click.ClickException as error:
        status = fail(error.format_message())
    except MazeError as error:
        status = fail(str(error))
    except MemoryError:
        status = fail("out of memory")
    except OSError as error:
        cause = ": ".join(filter(None, (error.filename, error.strerror or str(error))))
        status = 1 if is_closed_pipe(error) else fail(cause)
    finally:
        # What could not be written would be tried again at exit, with a traceback.
        with suppress(OSError):
            if sys.stdout:
                sys.stdout.close()
    sys.exit(status)


def arguments() -> list[str]:
    """Windows leaves `*.py` for us to expand. A flag's value, such as a wall, stays as it is."""
    if sys.platform != "win32":
        return sys.argv[1:]
    return with_patterns_expanded(sys.argv[1:])


def with_patterns_expanded(words: list[str]) -> list[str]:
    expanded = []
    for before, word in pairwise(["", *words]):
        is_astar = before in ("-s", "--solver", "--as") and word.lower().startswith("a*")
        if before in TEXT_FLAGS or word.startswith("-") or is_astar:
            expanded.append(word)
        else:
            pattern = os.path.expandvars(os.path.expanduser(word))
            expanded += sorted(glob(pattern, recursive=True)) or [pattern]
    return expanded


def fail(message: str) -> int:
    with suppress(OSError):
        tell(f"mazerun: {message}")
    return 2


def is_closed_pipe(error: OSError) -> bool:
    """Windows reports that as EINVAL, as it does a bad file name."""
    on_windows = sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename
    return on_windows or error.errno == errno.EPIPE


def interrupt_once(*_: object) -> None:
    """A second Ctrl-C would break into the clean-up after the first."""
    signal.signal(signal.SIGINT, lambda *_: None)
    raise KeyboardInterrupt


def prepare_process() -> None:
    if signal.getsignal(signal.SIGINT) != signal.SIG_IGN:
        signal.signal(signal.SIGINT, interrupt_once)
    # These would otherwise skip the clean-up that restores the terminal and ends the guests.
    for name in ("SIGTERM", "SIGHUP", "SIGQUIT"):
        if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) != signal.SIG_IGN:
            signal.signal(getattr(signal, name), lambda number, _: sys.exit(128 + number))
    if sys.stdout:
        # Buffered, or under PYTHONUNBUFFERED a full disk would cut a write short in silence.
        # Escaped, because on Windows redirected output has a code page that lacks Korean names.
        sys.stdout = open(  # noqa: SIM115
            1, "w", encoding=sys.stdout.encoding, errors="backslashreplace", closefd=False
        )
