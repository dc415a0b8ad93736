"""`python -m pyopt`."""

from pyopt.cli.main import main

main()
