"""Values as scenes, and scenes as SVG and PNG."""
