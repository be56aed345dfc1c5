"""The routes of campaigns and packs."""

from starlette.routing import Route

ROUTES: list[Route] = []
