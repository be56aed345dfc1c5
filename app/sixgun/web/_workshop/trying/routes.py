"""The routes that try a draft."""

from starlette.routing import Route

ROUTES: list[Route] = []
