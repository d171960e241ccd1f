# Lets each nginx worker carry about 8,000 sockets: sed -i -f deploy/nginx-limits.sed /etc/nginx/nginx.conf
# A socket takes two connections, one to the player and one to Parlor, and each connection takes a file.
s/worker_connections[[:space:]][^;]*;/worker_connections 16384;/
/^worker_rlimit_nofile/d
/^events/i\
worker_rlimit_nofile 20000;
