"""`--report`, and the diffs in it."""

import re
from html.parser import HTMLParser

from commands import PYOPT, TWICE, run
from hypothesis import given
from hypothesis import strategies as st

from pyopt.pipeline.line_diff import unified_diff


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.text = set(), ""
        self.feed(path.read_text("utf-8"))

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)

    def handle_data(self, data):
        self.text += data


def test_the_page_shows_each_pass_and_escapes_the_ir(tmp_path):
    markup = "</pre><script>alert(1)</script><img src=x>&amp;"
    text = TWICE + f'func.func private @"{markup}"()'
    path = tmp_path / "report.html"
    pipeline = "builtin.module(func.func(cse),canonicalize)"
    assert run(PYOPT, "-p", pipeline, "--report", path, input=text).returncode == 0
    page = Page(path)
    assert not page.tags & {"script", "img", "link"}
    assert markup in page.text
    assert re.search(r"1\. cse[\d.]+ ms\+1 .2num-cse'd: 1", page.text)
    assert "+  %2 = arith.muli %0, %0 : i32" in page.text
    assert "2. canonicalizeNo changes." in page.text


def test_a_failed_run_still_has_a_page(tmp_path):
    text = """func.func @f(%a: i32) -> f32 {
      %0 = builtin.unrealized_conversion_cast %a : i32 to f32
      return %0 : f32
    }"""
    path = tmp_path / "report.html"
    done = run(PYOPT, "--reconcile-unrealized-casts=strict", "--report", path, input=text)
    assert done.returncode == 1
    assert "failed to legalize" in Page(path).text
    assert "{strict=true} failed" in Page(path).text


LINES = st.lists(st.sampled_from("abcdefghij"), max_size=30)


@given(LINES, LINES)
def test_a_diff_turns_the_old_lines_into_the_new(old, new):
    patched, position = [], 0
    for line in unified_diff(old, new):
        if line[0] == "@":
            start = int(re.search(r"\d+", line)[0]) - 1
            patched += old[position:start]
            position = start
            continue
        if line[0] != "+":
            assert old[position] == line[1:]
            position += 1
        if line[0] != "-":
            patched.append(line[1:])
    assert patched + old[position:] == new
