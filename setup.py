"""The part of the build that pyproject.toml cannot express."""

from setuptools import find_packages, setup

setup(
    packages=[
        *find_packages(include=["service*"]),
        "service._migrations",
        "service._migrations.versions",
    ],
    package_dir={"service": "service", "service._migrations": "migrations"},
)
