# Settings of the Order and Chaos bot, each at its default. The bot runs without this file too.
# A flag (--http-port 8080) beats a variable (OAC_HTTP_PORT=8080), then come .env and this file.
# The token never goes here: set DISCORD_TOKEN, or name a file that holds it in DISCORD_TOKEN_FILE.

# The SQLite file that holds every game. It and its folders are created at the first start.
database: data/order-and-chaos.db

# How much the bot logs: error, warn, info, debug or trace. Libraries log only their warnings.
log-level: info

# The port for /healthz and /metrics, or 0 for none.
http-port: 0
# 0.0.0.0 opens that port to other machines. It asks for no password.
http-address: 127.0.0.1

# A REST proxy or a stand-in, such as http://127.0.0.1:3000/api/v10; also DISCORD_API_URL.
# It is sent the token. Leave it empty for Discord itself.
discord-api-url:
# Gateway connections, or 0 for as many as Discord recommends.
shards: 0

# Unfinished games and open challenges that one player may have at once.
games-per-player: 25
challenges-per-player: 5
# How fast one player may send commands.
# Rematch and Resign can each be used as often.
commands-per-minute: 60
# How many games between the same two players are rated in a day.
rated-games-per-pair-per-day: 3

# How many long searches (Perfect, rungs 9 to 12) run at once. More than the machine has cores, or than 4, gains nothing.
engine-threads: 2
# Memory for solved positions. It comes out of Java's heap: raise -Xmx in JAVA_OPTS with it.
engine-table-mib: 64

# Hours between the backups that the bot makes by itself, or 0 for none; and how many of those it keeps,
# as far as the disk has room.
backup-every-hours: 24
backups-kept: 7
# Their folder, best on another disk. Leave it empty for "backups", beside the database.
backup-folder:

# Discord's terms ask for both of these, and /help and /privacy show them.
# The web address of your privacy policy; docs/privacy.md is one to start from.
privacy-policy-url:
# A web address, such as the invite to your support server, or an email address.
report-problems-to:
