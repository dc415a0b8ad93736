import os
import subprocess
import sys
from pathlib import Path

import pytest

from pyopt.testing.tools import find_llvm_tool


@pytest.mark.parametrize("filecheck", ["python", "llvm"])
def test_lit_suite(filecheck):
    if filecheck == "llvm" and not find_llvm_tool("FileCheck", os.environ["PATH"]):
        pytest.skip("LLVM's FileCheck is not on PATH")
    suite = Path(__file__).with_name("lit")
    lit = [sys.executable, "-c", "from lit.main import main; main()"]
    command = [*lit, "-sv", f"-Dfilecheck={filecheck}", str(suite)]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
