"""The routes that give figures."""

from starlette.routing import Route

ROUTES: list[Route] = []
