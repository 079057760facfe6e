"""One module a command, each with a `command` that `pnpress.cli` imports only when it runs."""
