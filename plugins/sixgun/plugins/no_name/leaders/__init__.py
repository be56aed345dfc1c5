from sixgun.core import Manifest

MANIFEST = Manifest(name="leaders", traits=("bossman", "warleader"))
