"""Runs a Python solution as the judge would: the file afresh, and then one call.

Top-level statements that only try the solution out are left out, so that they cost no time and
leave nothing in its globals.
"""

import ast
import builtins
import functools
import importlib.util
import io
import json
import numbers
import sys
import types

FILE = "solution.py"
# Deep enough for any search of a 25x25 board, and shallow enough to stop one that never ends.
RECURSION_LIMIT = 100_000
DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
BUILTINS = dict(vars(builtins))


def use_python_cache():
    """The C version of lru_cache recurses on the browser's stack, which holds a few hundred calls."""
    spec = importlib.util.find_spec("functools")
    plain = importlib.util.module_from_spec(spec)
    accelerator, sys.modules["_functools"] = sys.modules["_functools"], None
    spec.loader.exec_module(plain)
    sys.modules["_functools"] = accelerator
    functools._lru_cache_wrapper = plain._lru_cache_wrapper


use_python_cache()
sys.setrecursionlimit(RECURSION_LIMIT)
sys.setrecursionlimit = lambda _: None


class Output(io.TextIOBase):
    def __init__(self, send):
        self.send = send
        self.has_room = True

    def write(self, text):
        self.has_room = self.has_room and self.send(text)
        return len(text)

    def reconfigure(self, **_):
        pass


class NoInput(io.TextIOBase):
    """Reading fails at once, where an empty file could keep a loop going for ever."""

    def read(self, *_):
        raise EOFError("there is no input here")

    readline = read
    buffer = property(lambda self: self)


def names_read(statement):
    """Parameters and loop variables are left out: they are not the top level's names."""
    nodes = list(ast.walk(statement))
    names = {node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load)}
    names |= {node.attr for node in nodes if isinstance(node, ast.Attribute)} & {"solution"}
    targets = [node.target for node in nodes if isinstance(node, (ast.For, ast.comprehension))]
    return names.difference((node.arg for node in nodes if isinstance(node, ast.arg)), *map(names_bound, targets))


def names_bound(statement):
    nodes = list(ast.walk(statement))
    names = {node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)}
    return names | {node.name for node in nodes if isinstance(node, DEFINITIONS)}


def drivers(statements):
    """The functions and classes through which sample code reaches the solution."""
    reads = {s.name: names_read(s) for s in statements if isinstance(s, DEFINITIONS)}
    found = {"solution"}
    while more := {name for name, used in reads.items() if used & found} - found:
        found |= more
    return found


@functools.lru_cache(maxsize=1)
def prepare(code):
    """The file's statements, compiled one by one, without its sample code."""
    statements = ast.parse(code.replace("\xa0", " ").lstrip("\ufeff"), FILE).body
    sample_names = drivers(statements)
    kept = []
    for statement in statements:
        is_needed = isinstance(statement, DEFINITIONS) or "solution" in names_bound(statement)
        if is_needed or not names_read(statement) & sample_names:
            kept.append(compile(ast.Module([statement], []), FILE, "exec"))
        else:
            sample_names |= names_bound(statement)
    return kept


def start_afresh(send):
    vars(builtins).update(BUILTINS)
    sys.stdin = NoInput()
    sys.stdout = sys.stderr = Output(send)
    module = sys.modules["solution"] = types.ModuleType("solution")
    module.__file__ = FILE
    return vars(module)


def call(statements, board, send):
    scope = start_afresh(send)
    # What is left of sample code may fail. That matters only if the solution then lacks something.
    failure = None
    for statement in statements:
        try:
            exec(statement, scope)
        except SystemExit:
            pass
        except ImportError:
            raise
        except Exception as error:
            failure = failure or error
    if not callable(scope.get("solution")):
        return {"kind": "no-solution"}
    try:
        answer = scope["solution"](json.loads(board))
    except NameError as error:
        raise (error if failure is None or isinstance(failure, EOFError) else failure) from None
    if isinstance(answer, bool) or not isinstance(answer, numbers.Real) or answer != answer:
        return {"kind": "not-a-number", "detail": repr(answer)[:500]}
    is_whole = abs(answer) < 2**63 and answer == int(answer)
    return {"kind": "number", "detail": str(int(answer) if is_whole else float(answer))}


def take_line(error):
    """The user's innermost line. The traceback is taken apart on the way, from the inside out,
    because freeing a deep one at once would overflow the browser's stack."""
    entries, entry, line = [], error.__traceback__, None
    error.__traceback__ = None
    while entry:
        entries.append(entry)
        entry.tb_next, entry = None, entry.tb_next
    while entries:
        entry = entries.pop()
        if line is None and entry.tb_frame.f_code.co_filename == FILE:
            line = entry.tb_lineno
    return line


def run(code, board, send):
    try:
        try:
            statements = prepare(code)
        except SyntaxError as error:
            return json.dumps({"kind": "syntax", "detail": f"{type(error).__name__}: {error.msg}", "line": error.lineno})
        return json.dumps(call(statements, board, send))
    except BaseException as error:
        detail = f"{type(error).__name__}: {error}".removesuffix(": ")
        return json.dumps({"kind": "exception", "detail": detail, "line": take_line(error)})
