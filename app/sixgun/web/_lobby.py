"""The routes for setting a game up."""

from starlette.routing import Route

ROUTES: list[Route] = []
