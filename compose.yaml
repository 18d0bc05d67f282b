services:
  majlis:
    build: .
    env_file: .env
    environment:
      MAJLIS_DB: /data/majlis.db # on the volume, whatever .env says
    volumes:
      - data:/data
    restart: unless-stopped
    # Discord resets a token that logs in 1,000 times in a day, and Docker's own restarts can
    # come faster than that. So one container starts the bot at most once in two minutes.
    command:
      - sh
      - -c
      - |
        if [ -n "$$(find /tmp/majlis-started -mmin -2 2>/dev/null)" ]; then
          echo "Majlis was started under two minutes ago; waiting before the next start" >&2
          sleep 120
        fi
        touch /tmp/majlis-started
        majlis run &
        trap 'kill $$!; wait $$!; exit $$?' TERM INT
        wait $$!
        status=$$?
        # Docker restarts after any status, but 2 is a fault that only the host can mend.
        [ $$status = 2 ] || exit $$status
        echo "Mend that, then run: docker compose up --detach --force-recreate" >&2
        exec sleep infinity
    init: true # so that the wait, too, ends on SIGTERM
    stop_grace_period: 20s
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    logging:
      driver: local # rotates

volumes:
  data:
