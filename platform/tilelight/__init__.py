"""The platform that the games stand on: settings, accounts, the wallet and the shell."""
