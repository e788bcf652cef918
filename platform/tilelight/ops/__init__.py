"""What an operator runs and watches: commands, checks, logs, jobs, backups and storage."""
