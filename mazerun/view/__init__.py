"""From a Timeline to rows of styled text, and to pictures. Nothing here touches a terminal."""
