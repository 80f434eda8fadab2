"""Let a script that uses tkinter or turtle run with no window.

It gets a Tcl that has no Tk. Each command for a window is unknown there, and does nothing.
"""

from collections.abc import Callable
from typing import Any

WITHOUT_TK = """
proc unknown {command args} {
    switch -- [lindex $args 0] {bbox - coords {return {0 0 0 0}} find {return} default {return 1}}
}
proc winfo {what args} {
    switch $what {toplevel {return .} children {return} rgb {return {0 0 0}} default {return 800}}
}
rename after after_a_wait
proc after {first args} {
    if {![string is double $first]} {return [after_a_wait $first {*}$args]}
    if {[llength $args]} {after_a_wait idle {*}$args}
}
"""


def hide_windows(tkinter: Any, pause: Callable[[], None], always: bool) -> None:
    """Unless `always`, only where there is no display."""
    library, plain_create = tkinter._tkinter, tkinter._tkinter.create

    def create(*given: Any) -> Any:
        if not always:
            try:
                return plain_create(*given)
            except tkinter.TclError:
                pass
        screen, base_name, class_name, is_interactive, wants_objects, *_ = given
        tcl = plain_create(screen, base_name, class_name, is_interactive, wants_objects, False)
        tcl.setvar("tk_version", library.TK_VERSION)
        tcl.eval(WITHOUT_TK)
        tkinter.Misc.mainloop = lambda *_: run_timers(tcl)
        tkinter.mainloop = lambda *_: run_timers(tcl)
        return tcl

    def run_timers(tcl: Any) -> None:
        """Then the window would only wait for a person."""
        while tcl.dooneevent(library.DONT_WAIT):
            pause()

    library.create = create
