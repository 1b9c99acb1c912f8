# Put DISCORD_TOKEN=... in a file called .env beside this one, then: docker compose up --build --detach
name: order-and-chaos

services:
  bot:
    build: .
    restart: unless-stopped
    env_file:
      - path: .env # also takes any OAC_ setting
        required: false
    environment:
      - DISCORD_TOKEN
      - JAVA_OPTS
    volumes:
      - data:/data
      - ./config/bot.yml:/app/config/bot.yml:ro
    tmpfs: ["/tmp:exec,mode=1777"] # SQLite unpacks its library here, and a crash would leave it behind
    stop_grace_period: 15s
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    logging:
      driver: local # rotates, which the default does not

volumes:
  data:
