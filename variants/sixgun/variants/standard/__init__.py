"""The pack that ships with Sixgun."""
