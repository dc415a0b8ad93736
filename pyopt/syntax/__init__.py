"""Text: the grammars' driver, the parser, the printer and assembly formats."""
