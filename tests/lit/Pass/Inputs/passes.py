"""Passes that misbehave on request, for the tests of the pass manager."""

from pyopt import Option, define_pass, error_at


@define_pass("test-fail", "Fail on functions named @bad")
def fail(op, run):
    if str(op.attrs.get("sym_name")) == '"bad"':
        raise error_at(op.loc, "this function is bad")


@define_pass("test-crash", "Raise an exception that is no diagnostic")
def crash(op, run):
    run.count("share", 1 // len(op.results))


@define_pass("test-drop-returns", "Leave invalid IR behind", anchor="func.func")
def drop_returns(op, run):
    op.body.terminator.erase()


@define_pass(
    "test-dynamic",
    "Run another pipeline",
    options=[
        Option("pipeline", "cse", "The pipeline"),
        Option("names", (), "Unused"),
        Option("times", 1, "How often to run it"),
        Option("mood", "calm", "Unused", choices=["calm", "eager"]),
    ],
)
def dynamic(op, run):
    for _ in range(run["times"]):
        run.run_pipeline(run["pipeline"], op)
