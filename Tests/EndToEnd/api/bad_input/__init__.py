"""Each refusal is clear, changes nothing and leaves the server up."""
