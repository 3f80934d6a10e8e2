"""Every sentence that a player reads.

A sentence is written whole, with `{facts}` in it, and a `Language` translates and fills it. Whole
sentences may stand side by side, but none is built from pieces or edited afterwards. File formats,
logs and the operator's commands keep their own English, outside this package.
"""
