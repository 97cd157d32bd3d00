from .rules import Sandbox, SandboxLook

RULES = Sandbox
LOOK = SandboxLook
