from support.programs import ROOT, free_port, require, require_node, wait_until

__all__ = ["ROOT", "free_port", "require", "require_node", "wait_until"]
