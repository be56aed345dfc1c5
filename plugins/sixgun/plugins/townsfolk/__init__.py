from sixgun.core import Manifest

MANIFEST = Manifest(name="townsfolk")
