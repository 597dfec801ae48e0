"""Alembic's entry point. `solitaire migrate` hands it a connection that holds the lock."""

from alembic import context

from service.storage.tables import metadata

context.configure(connection=context.config.attributes["connection"], target_metadata=metadata)
context.run_migrations()
