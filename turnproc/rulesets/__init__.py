"""The rulesets. Each is one package, found through the `turnproc.rulesets` entry points."""
