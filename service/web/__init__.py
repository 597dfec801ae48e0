"""The play page, and the table renderer that it shares with the admin pages."""
