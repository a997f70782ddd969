from baselines import android, command_line, javascript, openapi, swift

# By the name of its file. Each can `describe` the present version as text, and read the `contract` in such a text.
INTERFACES = {
    "openapi.json": openapi,
    "swift.txt": swift,
    "android.txt": android,
    "javascript.txt": javascript,
    "command-line.txt": command_line,
}
