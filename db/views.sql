-- The league, for people. The names and columns of these two stay, and sqlite3 3.40
-- must be able to read them. Migration and repair both make them afresh.
CREATE VIEW results AS
SELECT p.game AS game_id, l.name AS league,
    printf('%04d-%02d-%02d', g.date / 10000, g.date / 100 % 100, g.date % 100) AS date,
    t.name AS game, n.name AS player,
    CASE WHEN p.side IS NOT NULL THEN (SELECT group_concat(name, '+') FROM (
        SELECT name FROM placings q JOIN names ON id = q.player WHERE q.game = p.game AND q.side = p.side ORDER BY q.seat
    )) END AS side,
    p.score AS score, p.place AS place
FROM placings p JOIN games g ON g.id = p.game
    JOIN names l ON l.id = g.league JOIN names t ON t.id = p.title JOIN names n ON n.id = p.player;

CREATE VIEW standings AS
SELECT l.name AS league, rank, n.name AS player, played, won, points, rating
FROM ranks r JOIN names l ON l.id = r.league JOIN names n ON n.id = r.player;
