"""Calls a reader's Python on each row. It runs in a thread, which can be given a deep stack."""

import builtins
import json
import os
import sys
import threading
from pathlib import Path

sys.path[0] = str(Path(__file__).parents[3] / "judge")
from solution import RECURSION_LIMIT, load_solution, to_failure, to_returned

STACK_BYTES = 512 * 2**20

source_path, name, imports, rows_path, results_path, mode = sys.argv[1:]


def redirect_output() -> None:
    if mode == "quiet":
        builtins.print = lambda *args, **options: None
        sys.stdout = open(os.devnull, "w")
    sys.stderr = sys.stdout


def lift_c_recursion_limit() -> None:
    """Python 3.12 and 3.13 stop recursion through C (a cache, `max`) early, whatever the stack.

    No setting changes that. The count is in the thread's state, just after the recursion limit.
    """
    if sys.implementation.name != "cpython" or not (3, 12) <= sys.version_info < (3, 14):
        return
    import ctypes

    ctypes.pythonapi.PyThreadState_Get.restype = ctypes.c_void_p
    state = (ctypes.c_int * 20).from_address(ctypes.pythonapi.PyThreadState_Get())
    state[list(state).index(RECURSION_LIMIT) + 1] = 4 * RECURSION_LIMIT


def call_on_each_row() -> None:
    lift_c_recursion_limit()
    with open(rows_path) as rows, open(results_path, "w", buffering=1) as results:
        stage = "compile"
        try:
            solve = load_solution(Path(source_path).read_text(), name, imports == "standalone")
            stage = "crash"
            for line in rows:
                returned = to_returned(solve([int(word) for word in line.split()]))
                results.write(json.dumps({"returned": returned}) + "\n")
        except BaseException as error:
            results.write(json.dumps({"failure": to_failure(error, stage)}) + "\n")
            # Freeing a deep traceback takes longer than making it.
            os._exit(0)
    os._exit(0)


def main() -> None:
    judge = os.getppid()
    redirect_output()
    threading.stack_size(STACK_BYTES)
    thread = threading.Thread(target=call_on_each_row, daemon=True)
    thread.start()
    while thread.is_alive() and os.getppid() == judge:
        thread.join(0.5)
    os._exit(1)


main()
