"""Which works to offer after this one."""
