BEGIN TRANSACTION;
CREATE TABLE admin_guesses (
	address TEXT NOT NULL, 
	mark TEXT NOT NULL, 
	at BIGINT NOT NULL, 
	CONSTRAINT pk_admin_guesses PRIMARY KEY (address, mark)
);
CREATE TABLE admin_sessions (
	hash TEXT NOT NULL, 
	expires_at BIGINT NOT NULL, 
	CONSTRAINT pk_admin_sessions PRIMARY KEY (hash)
);
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0011');
CREATE TABLE board_blocks (
	challenge_id TEXT NOT NULL, 
	cost INTEGER NOT NULL, 
	at BIGINT NOT NULL, 
	size INTEGER NOT NULL, 
	CONSTRAINT pk_board_blocks PRIMARY KEY (challenge_id, cost, at), 
	CONSTRAINT fk_board_blocks_challenge_id FOREIGN KEY(challenge_id) REFERENCES challenges (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "board_blocks" VALUES('11a4354cffa30de47b0a8cca',-2147483648,0,0);
INSERT INTO "board_blocks" VALUES('5a52c822d66810d7df91c70b',-2147483648,0,0);
INSERT INTO "board_blocks" VALUES('82a158306f9dcf59b9638bd0',-2147483648,0,0);
INSERT INTO "board_blocks" VALUES('d3932f8e591926e980ca643c',-2147483648,0,0);
INSERT INTO "board_blocks" VALUES('d558c2412fb27ed45b5a8d78',-2147483648,0,0);
INSERT INTO "board_blocks" VALUES('fa3fecdab127025ed1078266',-2147483648,0,0);
CREATE TABLE challenges (
	id TEXT NOT NULL, 
	variant TEXT NOT NULL, 
	options TEXT NOT NULL, 
	deck TEXT NOT NULL, 
	seed TEXT NOT NULL, 
	line TEXT NOT NULL, 
	line_hash TEXT NOT NULL, 
	allow_hints TEXT NOT NULL, 
	rank_by TEXT NOT NULL, 
	allow_undo BOOLEAN NOT NULL, 
	signed_in_only BOOLEAN NOT NULL, 
	rules_version INTEGER NOT NULL, 
	entrants INTEGER NOT NULL, 
	created_at BIGINT NOT NULL, 
	closes_at BIGINT NOT NULL, 
	difficulty TEXT, 
	date TEXT, 
	"key" TEXT, 
	fingerprint TEXT, 
	maker_id TEXT, title TEXT, opens_at BIGINT, has_opened BOOLEAN DEFAULT 0 NOT NULL CONSTRAINT ck_has_opened CHECK (opens_at IS NULL OR has_opened OR entrants = 0), 
	CONSTRAINT pk_challenges PRIMARY KEY (id), 
	CONSTRAINT fk_challenges_maker_id FOREIGN KEY(maker_id) REFERENCES players (id) ON DELETE SET NULL
);
INSERT INTO "challenges" VALUES('11a4354cffa30de47b0a8cca','klondike','{"draw":3,"passes":null,"scoring":"standard"}','8H 5D 2D TD 4S 8D 7H 4D 8C TS 3D 6H 6D QH KH 6S AD 2H 3C 3H 4C KC 9C 7S KD TH 9S 8S 5H 7D 5C QS JD 9D JS AC AH 9H QD 2S QC 5S 6C 4H AS KS 7C 2C JC TC JH 3S','86802ded3b3477743d0553b0329edc25','stock>waste*3 stock>waste*3 stock>waste*3 waste>hearts*1 waste>clubs*1 stock>waste*3 stock>waste*3 stock>waste*3 stock>waste*3 waste>column3*1 waste>clubs*1 column4>clubs*1 column6>column3*1 column6>column1*1 column6>clubs*1 column6>diamonds*1 stock>waste*3 waste>stock*20 stock>waste*3 waste>clubs*1 stock>waste*3 stock>waste*3 stock>waste*3 waste>column6*1 stock>waste*3 waste>spades*1 waste>column6*1 waste>clubs*1 waste>column4*1 waste>spades*1 stock>waste*3 stock>waste*2 waste>spades*1 waste>column4*1 waste>column4*1 waste>clubs*1 column1>column5*2 waste>column1*1 waste>column1*1 waste>column4*1 column6>column5*3 column7>column4*1 column7>column3*1 column6>column3*1 column7>column6*1 column3>column7*5 column3>clubs*1 column3>diamonds*1 waste>column1*1 column4>column3*6 waste>column4*1 waste>stock*4 stock>waste*3 waste>column6*1 stock>waste*1 waste>column6*1 column4>column6*2 column4>column1*1 column7>column4*6 column7>hearts*1 column5>column1*6 column5>hearts*1 column1>hearts*1 waste>column3*1 column5>column3*1 column5>diamonds*1 column5>spades*1 column2>diamonds*1 column1>spades*1 column2>diamonds*1 column3>spades*1 column7>diamonds*1 column3>diamonds*1 column4>diamonds*1 column1>column4*3 column1>clubs*1 column6>diamonds*1 column3>column6*2 column3>clubs*1 column1>diamonds*1 column4>column1*5 column4>clubs*1 column6>column3*3 column6>diamonds*1 column1>column4*6 column1>diamonds*1 waste>hearts*1 column4>hearts*1 column4>spades*1 column7>hearts*1 column3>spades*1 column4>hearts*1 column4>spades*1 column3>hearts*1 column3>spades*1 column4>hearts*1 column4>spades*1 column3>hearts*1 column3>clubs*1 column6>spades*1 column4>hearts*1 column4>clubs*1 column1>spades*1 column6>diamonds*1 column3>hearts*1','9d0fb93b057dc484dd5c2fe2','none','moves',1,0,1,0,1797665996687628,1798270796000000,NULL,NULL,'challenge-klondike','e85dec8df31742fe4e5b2e5e9019cc17','a86f65268e67f7d459c979e6',NULL,NULL,0);
INSERT INTO "challenges" VALUES('5a52c822d66810d7df91c70b','sleeping-jacks','{"hard":false}','6H 2D 8H 4C 7S 5C 5S 3D 8D 3S AD 4S 7C 4H 6C 3C 2S 4D 2H 6S 8C 2C 7D 7H AH AC 5H 3H 5D AS 6D 8S','287d8bbff5c22ee7e05c15db55d62cd3','column2>column4*1 hand>column4*1 column1>column4*1 hand>column2*1 column5>column2*1 column1>column5*1 column1>column2*1 column1>column3*1 column5>column1*3 column4>column5*1 column4>column3*1 column1>column3*1 column1>column4*1 column5>column1*3 hand>column1*1 column3>column1*1 column3>column1*1 column2>column1*2 column5>column3*1 column2>column3*1 column4>column3*3 column4>column5*1 column2>column4*2 hand>column5*1 column2>column5*1 column2>column3*1 column4>column2*3 column5>column4*1 column5>column2*1 column5>column2*2 column3>column5*1 column3>column5*1 column3>column5*3 column3>column2*1 column4>column3*2 column4>column1*1 column3>column4*3 column3>column2*1 column3>column5*1 column1>column3*3 column1>column3*1 column4>column3*1','6c88f2cdf50e231d8f799dfc','none','moves',1,0,1,0,1797665996819612,1798270796000000,NULL,NULL,'challenge-sleeping-jacks','a5b70ca6229b11f0f7c001904bf5e9e8','a86f65268e67f7d459c979e6',NULL,NULL,0);
INSERT INTO "challenges" VALUES('d3932f8e591926e980ca643c','freecell','{}','8S 8H 3C 6C 6D 3D KH 6S 5H 7D 4S 2C 7H 3H 9S 2D AH TH 9C QD 3S QC 8C TS TD AS AC KD QH QS 7S 5C JC 7C AD 6H 4H 2S 4D TC KC JS 4C 8D 5D JH KS 5S 9H JD 9D 2H','881295b9d513265fcf799a46a68fef83','column8>cell1*1 column3>column8*1 column3>column5*1 column3>diamonds*1 column3>clubs*1 column8>column6*2 column4>cell2*1 column4>column3*1 column8>column4*1 column8>column2*1 column8>diamonds*1 column5>column8*2 column5>column4*1 column5>column7*1 column5>column4*1 column8>column5*3 column6>column8*3 column6>cell3*1 column2>column6*2 column2>column7*1 column2>column3*1 column2>spades*1 cell3>spades*1 column4>spades*1 column3>column2*3 column3>spades*1 cell1>spades*1 column4>column2*3 column1>column6*1 column4>cell1*1 column4>column1*1 column4>clubs*1 column3>clubs*1 column5>clubs*1 column4>cell3*1 column6>column3*4 column1>column4*2 column1>column4*1 column1>column4*1 column1>hearts*1 cell2>hearts*1 column6>cell2*1 column6>hearts*1 column2>hearts*1 column1>hearts*1 column6>diamonds*1 column2>clubs*1 column2>hearts*1 cell3>clubs*1 column7>column6*3 column7>diamonds*1 column5>diamonds*1 column2>clubs*1 column5>spades*1 column5>hearts*1 column5>diamonds*1 column7>spades*1 column1>spades*1 column7>clubs*1 column2>column6*3 column2>diamonds*1 column2>hearts*1 column3>hearts*1 column6>diamonds*1 column6>clubs*1 column6>hearts*1 column7>spades*1 column3>spades*1 column8>diamonds*1 column4>diamonds*1 column3>diamonds*1 column6>spades*1 column3>spades*1 column8>clubs*1 column4>clubs*1 cell2>clubs*1 column4>diamonds*1 cell1>diamonds*1 column8>hearts*1 column4>clubs*1 column6>hearts*1 column6>spades*1 column7>hearts*1','8c13d4cfb0adf10fb0509ce2','none','moves',1,0,1,0,1797665996998539,1798270796000000,NULL,NULL,'challenge-freecell','6fb8ad2b3bf421ece1150e9ed43f72af','a86f65268e67f7d459c979e6',NULL,NULL,0);
INSERT INTO "challenges" VALUES('82a158306f9dcf59b9638bd0','spider','{}','8S AS 8S JS 4S QS 2S 4S KS QS AS KS JS 6S KS JS 6S KS 5S 5S 9S 2S 7S 6S JS 9S 9S 2S KS 4S 9S 8S 5S 8S 2S 8S 2S QS 3S 5S 7S 6S 7S 7S 4S 4S AS 8S JS AS 5S 3S 6S TS KS 6S 6S QS 7S 3S TS 2S 9S 5S TS 2S 9S TS AS TS 2S 4S QS JS QS KS AS 3S 3S 5S 4S TS 9S QS 3S 7S 5S QS 9S TS 7S KS AS JS TS AS 7S 3S 6S 3S 4S 8S 8S JS','b979f3f6f39f5eee910288802acaf7a6','column1>column3*1 column1>column8*1 column5>column3*1 column10>column5*1 column2>column3*1 column4>column9*1 column2>column4*1 column8>column1*2 column1>column9*3 column2>column1*1 column2>column3*1 column9>column8*5 column8>column2*6 column3>column2*5 column7>column2*1 column4>column1*2 column7>column9*1 column4>column7*1 column10>column1*1 column3>column7*1 column6>column3*1 column3>column4*2 column4>column3*3 column3>column6*4 column10>column1*1 column10>column4*1 column9>column1*2 column2>column1*1 column4>column7*2 column10>column9*1 column1>column2*9 column1>column8*1 column8>column10*2 column4>column9*1 column8>column4*1 column8>column7*1 column6>column8*5 column8>column6*5 column3>column8*1 stock>columns*10 column6>column7*7 column6>column4*1 column3>column5*1 column5>column3*2 column5>column7*2 column5>column6*1 column6>column1*2 column7>column1*10 column3>column9*3 column5>column3*1 column5>column10*1 column10>column9*2 column9>column5*6 column9>column6*3 column9>column2*1 stock>columns*10 column1>column10*1 column1>column3*1 column3>column6*2 column5>column2*1 column5>column4*6 column2>column1*2 column8>column2*1 column10>column9*2 column2>column5*3 column2>column9*9 column7>column2*1 column7>column6*4 column8>column9*1 stock>columns*10 column7>column6*1 column7>column8*2 column1>column2*1 column1>column4*2 column7>column1*1 column3>column7*1 column8>column2*4 column7>column5*2 column6>column1*2 column9>column4*1 column2>column7*6 column10>column8*1 stock>columns*10 column1>column7*4 column5>column6*1 column5>column2*6 column8>column1*1 column8>column1*1 column10>column1*1 column10>column7*2 column3>column5*1 column4>column3*1 column2>column7*7 column6>column8*2 column3>column10*1 stock>columns*10 column2>column6*2 column3>column9*1 column5>column9*1 column4>column7*1 column9>column4*3 column4>column1*4 column5>column1*1 column9>column7*2 column7>column1*4 column7>column8*7 column8>column10*10 column10>column3*12','a4fe95140908a52683b381da','none','moves',1,0,1,0,1797665997216791,1798270797000000,NULL,NULL,'challenge-spider','1927e7f5e2f2573fab3d656fd59bd995','a86f65268e67f7d459c979e6',NULL,NULL,0);
INSERT INTO "challenges" VALUES('fa3fecdab127025ed1078266','pyramid','{}','QS TS 6H 5D AH AS 8H JS 4H TC 6S 2D JD 3D 8S 3S 2H 5S 7C KC 8C 9H KH 7S JC 7H 4S 9S 3C 7D 5H 9C JH 9D KD QD 6C 4D 3H AD TD 2C QH KS 2S 5C QC AC 6D TH 4C 8D','019543c7671e8bdb18a925b172c39031','pyramid23>foundation*1 stock>hand*1 stock>hand*1 stock>hand*1 stock>hand*1 stock>hand*1 hand>pyramid27*1 hand>foundation*1 stock>hand*1 hand>pyramid24*1 hand>pyramid22*1 pyramid25>pyramid17*1 stock>hand*1 stock>hand*1 hand>pyramid16*1 stock>hand*1 stock>hand*1 hand>foundation*1 stock>hand*1 stock>hand*1 stock>hand*1 hand>waste*1 hand>pyramid26*1 pyramid20>foundation*1 pyramid19>pyramid11*1 hand>pyramid14*1 hand>pyramid28*1 waste>pyramid21*1 pyramid18>pyramid15*1 waste>pyramid13*1 waste>stock*10 hand>pyramid10*1 stock>hand*1 stock>hand*1 hand>pyramid9*1 hand>pyramid12*1 hand>pyramid6*1 waste>pyramid7*1 stock>hand*1 stock>hand*1 hand>pyramid8*1 hand>pyramid5*1 hand>pyramid4*1 waste>stock*3 hand>pyramid3*1 hand>pyramid2*1 hand>pyramid1*1','00c7ea534208d3ab12ec761a','none','moves',1,0,1,0,1797665997449719,1798270797000000,NULL,NULL,'challenge-pyramid','813339b1002fe842156ca5c2234a0306','a86f65268e67f7d459c979e6',NULL,NULL,0);
INSERT INTO "challenges" VALUES('d558c2412fb27ed45b5a8d78','tripeaks','{}','QD 5S TD KC 5D 8S 2S AS 6D TC 3D 8C JC 6H 3H 9D 7D 9C 3S 4H KS 9S AH QS 7H 4C JH 6C 8H AC 6S 5H 7S 4S 2D JS 5C KD TH 2C AD KH 8D 2H JD TS 3C 7C QC 4D QH 9H','2c8697b9d710d86540f5f42002f953b8','stock>waste*1 stock>waste*1 stock>waste*1 peak20>waste*1 peak19>waste*1 stock>waste*1 stock>waste*1 stock>waste*1 peak23>waste*1 peak21>waste*1 peak24>waste*1 peak27>waste*1 peak10>waste*1 peak22>waste*1 peak12>waste*1 peak25>waste*1 peak14>waste*1 stock>waste*1 stock>waste*1 stock>waste*1 stock>waste*1 peak13>waste*1 stock>waste*1 peak15>waste*1 peak7>waste*1 peak11>waste*1 peak26>waste*1 peak5>waste*1 peak28>waste*1 peak17>waste*1 peak6>waste*1 peak16>waste*1 stock>waste*1 stock>waste*1 stock>waste*1 peak18>waste*1 stock>waste*1 peak8>waste*1 peak4>waste*1 peak1>waste*1 stock>waste*1 stock>waste*1 stock>waste*1 stock>waste*1 peak9>waste*1 peak2>waste*1 stock>waste*1 stock>waste*1 stock>waste*1 stock>waste*1 peak3>waste*1','95eb30d6929e1c2ef1cce962','none','moves',1,0,1,0,1797665997970475,1798270797000000,NULL,NULL,'challenge-tripeaks','cf35f4f6fbd158bb7670e3439080a5a2','a86f65268e67f7d459c979e6',NULL,NULL,0);
CREATE TABLE compatibility (
	revision TEXT NOT NULL, 
	compatible_with TEXT NOT NULL, 
	CONSTRAINT pk_compatibility PRIMARY KEY (revision)
);
INSERT INTO "compatibility" VALUES('0010','0007');
INSERT INTO "compatibility" VALUES('0011','0007');
CREATE TABLE daily_rules (
	variant TEXT NOT NULL, 
	options TEXT NOT NULL, 
	difficulty TEXT NOT NULL, 
	allow_undo BOOLEAN NOT NULL, 
	allow_hints TEXT NOT NULL, 
	rank_by TEXT NOT NULL, 
	CONSTRAINT pk_daily_rules PRIMARY KEY (variant)
);
CREATE TABLE entries (
	player_id TEXT NOT NULL, 
	challenge_id TEXT NOT NULL, 
	game_id TEXT NOT NULL, 
	cost INTEGER NOT NULL, 
	entered_at BIGINT NOT NULL, 
	at BIGINT NOT NULL, 
	is_struck BOOLEAN NOT NULL, 
	moves INTEGER, 
	score INTEGER, 
	hints_used INTEGER, 
	undos_used INTEGER, 
	play_seconds INTEGER, 
	line_hash TEXT, 
	line TEXT, for_ban BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_entries PRIMARY KEY (player_id, challenge_id), 
	CONSTRAINT fk_entries_player_id FOREIGN KEY(player_id) REFERENCES players (id), 
	CONSTRAINT fk_entries_challenge_id FOREIGN KEY(challenge_id) REFERENCES challenges (id) ON DELETE CASCADE
);
CREATE TABLE events (
	game INTEGER NOT NULL, 
	version INTEGER NOT NULL, 
	action TEXT NOT NULL, 
	at BIGINT NOT NULL, after_hint BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_events PRIMARY KEY (game, version), 
	CONSTRAINT fk_events_game FOREIGN KEY(game) REFERENCES games (number) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "events" VALUES(1,1,'stock>waste*1',1797665996627630,0);
INSERT INTO "events" VALUES(1,2,'stock>waste*1',1797665996639045,0);
INSERT INTO "events" VALUES(1,3,'undo*1',1797665996645491,0);
INSERT INTO "events" VALUES(2,1,'hand>column1*1',1797665996748522,0);
INSERT INTO "events" VALUES(2,2,'hand>column2*1',1797665996762144,0);
INSERT INTO "events" VALUES(2,3,'undo*1',1797665996769006,0);
INSERT INTO "events" VALUES(3,1,'column1>cell1*1',1797665996845615,0);
INSERT INTO "events" VALUES(3,2,'cell1>cell2*1',1797665996889650,0);
INSERT INTO "events" VALUES(3,3,'undo*1',1797665996936518,0);
INSERT INTO "events" VALUES(4,1,'stock>columns*10',1797665997068498,0);
INSERT INTO "events" VALUES(4,2,'stock>columns*10',1797665997090657,0);
INSERT INTO "events" VALUES(4,3,'undo*1',1797665997120012,0);
INSERT INTO "events" VALUES(5,1,'stock>hand*1',1797665997277651,0);
INSERT INTO "events" VALUES(5,2,'stock>hand*1',1797665997328312,0);
INSERT INTO "events" VALUES(5,3,'undo*1',1797665997358362,0);
INSERT INTO "events" VALUES(6,1,'stock>waste*1',1797665997503863,0);
INSERT INTO "events" VALUES(6,2,'stock>waste*1',1797665997523002,0);
INSERT INTO "events" VALUES(6,3,'undo*1',1797665997532851,0);
INSERT INTO "events" VALUES(7,1,'stock>waste*3',1798376706000000,0);
INSERT INTO "events" VALUES(7,2,'undo*1',1798376707000000,1);
CREATE TABLE feed (
	number INTEGER NOT NULL, 
	position BIGINT, 
	at BIGINT NOT NULL, 
	owner_id TEXT, 
	body TEXT NOT NULL, 
	CONSTRAINT pk_feed PRIMARY KEY (number)
);
CREATE TABLE feed_ends (
	id INTEGER NOT NULL, 
	expired BIGINT NOT NULL, 
	last BIGINT NOT NULL, 
	CONSTRAINT pk_feed_ends PRIMARY KEY (id)
);
CREATE TABLE findings (
	game INTEGER NOT NULL, 
	win TEXT NOT NULL, 
	solved_at INTEGER NOT NULL, 
	loss TEXT, best TEXT, best_at INTEGER DEFAULT '0' NOT NULL, hints TEXT DEFAULT '' NOT NULL, 
	CONSTRAINT pk_findings PRIMARY KEY (game), 
	CONSTRAINT fk_findings_game FOREIGN KEY(game) REFERENCES games (number) ON DELETE CASCADE
);
CREATE TABLE games (
	number INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	id TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	variant TEXT NOT NULL, 
	rules_version INTEGER NOT NULL, 
	options TEXT NOT NULL, 
	deck TEXT NOT NULL, 
	seed TEXT, 
	chosen_by TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	updated_at BIGINT NOT NULL, 
	status TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	move_count INTEGER NOT NULL, 
	score INTEGER, 
	redeals_left INTEGER, allow_undo BOOLEAN DEFAULT 1 NOT NULL, allow_hints TEXT DEFAULT 'all' NOT NULL, is_hinted BOOLEAN DEFAULT 0 NOT NULL, hints_used INTEGER, undos_used INTEGER DEFAULT '0' NOT NULL, play_time BIGINT DEFAULT '0' NOT NULL, difficulty TEXT, challenge_id TEXT, secret_until BIGINT, practice TEXT, 
	CONSTRAINT uq_games_id UNIQUE (id), 
	CONSTRAINT fk_games_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "games" VALUES(1,'f313722de73cf1b9d05c1b42','a86f65268e67f7d459c979e6','klondike',1,'{"draw":1,"passes":99,"scoring":"vegas"}','4D 8S TC AC JH TD QD 9H AH JC 6C JD 5D 7D 7S 3D 5S 2C QS 9C 9D TH 8C 5H 7H JS 6S AS 2D KH 3C 8D 4H 7C 4C 8H TS 9S 6D 2S QH 6H 5C AD 3S KS KD 4S KC 3H QC 2H','1','player',1797665996611998,1797665996645491,'playing',3,1,-52,98,1,'all',0,0,1,17861,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(2,'ae70ddcdb88a0e3577a903fc','a86f65268e67f7d459c979e6','sleeping-jacks',1,'{"hard":true}','4D 8S AC AH 6C 5D 7D 7S 3D 5S 2C 8C 5H 7H 6S AS 2D 3C 8D 4H 7C 4C 8H 6D 2S 6H 5C AD 3S 4S 3H 2H','1','player',1797665996733814,1797665996769006,'playing',3,1,NULL,NULL,1,'all',0,0,1,20484,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(3,'c9ffe7a925d1317a278d7ec7','a86f65268e67f7d459c979e6','freecell',1,'{}','4D 8S TC AC JH TD QD 9H AH JC 6C JD 5D 7D 7S 3D 5S 2C QS 9C 9D TH 8C 5H 7H JS 6S AS 2D KH 3C 8D 4H 7C 4C 8H TS 9S 6D 2S QH 6H 5C AD 3S KS KD 4S KC 3H QC 2H','1','player',1797665996833147,1797665996936518,'playing',3,1,NULL,NULL,1,'all',0,0,1,90903,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(4,'77e8cb6f6cea141080e948e7','a86f65268e67f7d459c979e6','spider',1,'{"suits":4}','4D 9S AS 8S TC AC 2H JH TD 8C JS 8D QD KS KD 9H AH 3H 4S JC 7C QS 6C QC 7H JD 2C 5D 7D 7S 3D 5S 2C 8H 7S 6D QS 9C 9D TH AC 8C 5H 7H 4C 5C 7D JS 6S 9C JC AS 2D KH 3C 8D 4H QD 7C 4C 8H 5H 9H TS 9S 6D TD 2S 8S QH TS 9D AD 6H 5C AH AD 3C 3S KC 4D JH KS 6S 3D 6H 3S KH JD 2S TH KD 4S 2D 4H 6C 5D KC 3H QC 2H QH TC 5S','1','player',1797665997040375,1797665997120012,'playing',3,1,499,NULL,1,'all',0,0,1,51514,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(5,'c8116167ad4deef8d84da920','a86f65268e67f7d459c979e6','pyramid',1,'{}','4D 8S TC AC JH TD QD 9H AH JC 6C JD 5D 7D 7S 3D 5S 2C QS 9C 9D TH 8C 5H 7H JS 6S AS 2D KH 3C 8D 4H 7C 4C 8H TS 9S 6D 2S QH 6H 5C AD 3S KS KD 4S KC 3H QC 2H','1','player',1797665997249140,1797665997358362,'playing',3,1,NULL,2,1,'all',0,0,1,80711,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(6,'d59cf86c1d457f2de08d7bd4','a86f65268e67f7d459c979e6','tripeaks',1,'{}','4D 8S TC AC JH TD QD 9H AH JC 6C JD 5D 7D 7S 3D 5S 2C QS 9C 9D TH 8C 5H 7H JS 6S AS 2D KH 3C 8D 4H 7C 4C 8H TS 9S 6D 2S QH 6H 5C AD 3S KS KD 4S KC 3H QC 2H','1','player',1797665997475331,1797665997532851,'playing',3,1,0,0,1,'all',0,0,1,28988,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(7,'818849b2487689572c116e41','a86f65268e67f7d459c979e6','klondike',1,'{"draw":3,"passes":null,"scoring":"standard"}','KS 5S 2H 4D 3S 8H 3D 7S JD JS QS 9H TD TH 5D 3H 8C QH TC JH AH 7C 6H TS 2C 6D 9C 3C 4C AD 9S 5C 2D 4H 6C AC JC 8D 8S QD KH 5H KD 6S AS 7D 9D KC QC 4S 2S 7H','c8e2fa2ca0c337c6ae1077cdcb477544','server_offline',1798376406748815,1798376707000000,'playing',2,0,0,NULL,1,'all',0,1,1,1000000,NULL,NULL,NULL,NULL);
CREATE TABLE identities (
	issuer TEXT NOT NULL, 
	subject TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	is_anonymous BOOLEAN, 
	CONSTRAINT pk_identities PRIMARY KEY (issuer, subject), 
	CONSTRAINT fk_identities_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
CREATE TABLE link_codes (
	hash TEXT NOT NULL, 
	token_hash TEXT NOT NULL, 
	expires_at BIGINT NOT NULL, 
	CONSTRAINT pk_link_codes PRIMARY KEY (hash), 
	CONSTRAINT fk_link_codes_token_hash FOREIGN KEY(token_hash) REFERENCES tokens (hash) ON DELETE CASCADE
);
CREATE TABLE marks (
	player_id TEXT NOT NULL, 
	challenge_id TEXT NOT NULL, 
	game_id TEXT NOT NULL, 
	state TEXT NOT NULL, 
	CONSTRAINT pk_marks PRIMARY KEY (player_id, challenge_id), 
	CONSTRAINT fk_marks_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE, 
	CONSTRAINT fk_marks_challenge_id FOREIGN KEY(challenge_id) REFERENCES challenges (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
CREATE TABLE "players" (
	id TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	name TEXT, 
	issuer TEXT, 
	subject TEXT, is_anonymous BOOLEAN, is_banned BOOLEAN DEFAULT 0 NOT NULL, name_is_locked BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_players PRIMARY KEY (id)
);
INSERT INTO "players" VALUES('a86f65268e67f7d459c979e6',1797665996592326,NULL,NULL,NULL,NULL,0,0);
CREATE TABLE receipts (
	scope TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	game INTEGER NOT NULL, 
	fingerprint TEXT NOT NULL, 
	from_version INTEGER NOT NULL, 
	to_version INTEGER NOT NULL, 
	CONSTRAINT pk_receipts PRIMARY KEY (scope, "key"), 
	CONSTRAINT fk_receipts_game FOREIGN KEY(game) REFERENCES games (number) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "receipts" VALUES('77e8cb6f6cea141080e948e7','batch',4,'ffb54e1f7f4f27f2fb1ffda02ed781f6',1,2);
INSERT INTO "receipts" VALUES('77e8cb6f6cea141080e948e7','move',4,'4a6951fe8d254f1bc49ef79802de458c',0,1);
INSERT INTO "receipts" VALUES('77e8cb6f6cea141080e948e7','undo',4,'bbd77c9e1e86321d997af67199e7d989',2,3);
INSERT INTO "receipts" VALUES('a86f65268e67f7d459c979e6','create-freecell',3,'9c56e6f37127d557352401d299c0fb58',0,0);
INSERT INTO "receipts" VALUES('a86f65268e67f7d459c979e6','create-klondike',1,'d2c73d76b0243914b76f5a78adf8bbfd',0,0);
INSERT INTO "receipts" VALUES('a86f65268e67f7d459c979e6','create-offline',7,'95f0517d510031ec3bc60de17df9181b',0,0);
INSERT INTO "receipts" VALUES('a86f65268e67f7d459c979e6','create-pyramid',5,'b1aa14159451bd05e74a16b9a762ca8e',0,0);
INSERT INTO "receipts" VALUES('a86f65268e67f7d459c979e6','create-sleeping-jacks',2,'6c400b8676d050f694c0d8a22e20a3d7',0,0);
INSERT INTO "receipts" VALUES('a86f65268e67f7d459c979e6','create-spider',4,'d658deab18b06c599ce968ef5aa6c406',0,0);
INSERT INTO "receipts" VALUES('a86f65268e67f7d459c979e6','create-tripeaks',6,'7059fbe10a57a327a63d390329157261',0,0);
INSERT INTO "receipts" VALUES('ae70ddcdb88a0e3577a903fc','batch',2,'ccf7dcef68b32a726469a6c2e66ed91b',1,2);
INSERT INTO "receipts" VALUES('ae70ddcdb88a0e3577a903fc','move',2,'f60bb965a0975b37176408992741fc3a',0,1);
INSERT INTO "receipts" VALUES('ae70ddcdb88a0e3577a903fc','undo',2,'bbd77c9e1e86321d997af67199e7d989',2,3);
INSERT INTO "receipts" VALUES('c8116167ad4deef8d84da920','batch',5,'41672f4ac0e82d154fce67cd06509bde',1,2);
INSERT INTO "receipts" VALUES('c8116167ad4deef8d84da920','move',5,'53e4c1332f979b2695a5e93b6fe5a44f',0,1);
INSERT INTO "receipts" VALUES('c8116167ad4deef8d84da920','undo',5,'bbd77c9e1e86321d997af67199e7d989',2,3);
INSERT INTO "receipts" VALUES('c9ffe7a925d1317a278d7ec7','batch',3,'7b5930ed1f9a7cd6041ecdde81833752',1,2);
INSERT INTO "receipts" VALUES('c9ffe7a925d1317a278d7ec7','move',3,'956f4f723d5cc1132506d59e5fc50642',0,1);
INSERT INTO "receipts" VALUES('c9ffe7a925d1317a278d7ec7','undo',3,'bbd77c9e1e86321d997af67199e7d989',2,3);
INSERT INTO "receipts" VALUES('d59cf86c1d457f2de08d7bd4','batch',6,'760a97913db56af7c80591b6b3dad204',1,2);
INSERT INTO "receipts" VALUES('d59cf86c1d457f2de08d7bd4','move',6,'39d2254ce5415dd19d894357da37e38e',0,1);
INSERT INTO "receipts" VALUES('d59cf86c1d457f2de08d7bd4','undo',6,'bbd77c9e1e86321d997af67199e7d989',2,3);
INSERT INTO "receipts" VALUES('f313722de73cf1b9d05c1b42','batch',1,'760a97913db56af7c80591b6b3dad204',1,2);
INSERT INTO "receipts" VALUES('f313722de73cf1b9d05c1b42','move',1,'39d2254ce5415dd19d894357da37e38e',0,1);
INSERT INTO "receipts" VALUES('f313722de73cf1b9d05c1b42','undo',1,'bbd77c9e1e86321d997af67199e7d989',2,3);
CREATE TABLE records (
	player_id TEXT NOT NULL, 
	variant TEXT NOT NULL, 
	options TEXT NOT NULL, 
	played INTEGER NOT NULL, 
	won INTEGER NOT NULL, 
	won_unassisted INTEGER NOT NULL, 
	streak INTEGER NOT NULL, 
	best_streak INTEGER NOT NULL, 
	best_score INTEGER, 
	fewest_moves INTEGER, 
	best_seconds INTEGER, played_offline INTEGER DEFAULT '0' NOT NULL, won_offline INTEGER DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_records PRIMARY KEY (player_id, variant, options), 
	CONSTRAINT fk_records_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "records" VALUES('a86f65268e67f7d459c979e6','klondike','{"draw":3,"passes":null,"scoring":"standard"}',1,0,0,0,0,NULL,NULL,NULL,1,0);
CREATE TABLE results (
	player_id TEXT NOT NULL, 
	variant TEXT NOT NULL, 
	options TEXT NOT NULL, 
	dealt_at BIGINT NOT NULL, 
	game_id TEXT NOT NULL, 
	status TEXT NOT NULL, 
	hints_used INTEGER, 
	undos_used INTEGER, 
	score INTEGER, 
	moves INTEGER, 
	seconds INTEGER, offline BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_results PRIMARY KEY (player_id, variant, options, dealt_at, game_id), 
	CONSTRAINT fk_results_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "results" VALUES('a86f65268e67f7d459c979e6','klondike','{"draw":3,"passes":null,"scoring":"standard"}',1798376706000000,'818849b2487689572c116e41','playing',NULL,NULL,NULL,NULL,NULL,1);
CREATE TABLE reviews (
	game INTEGER NOT NULL, 
	version INTEGER NOT NULL, 
	graded INTEGER NOT NULL, 
	review TEXT NOT NULL, 
	CONSTRAINT pk_reviews PRIMARY KEY (game), 
	CONSTRAINT fk_reviews_game FOREIGN KEY(game) REFERENCES games (number) ON DELETE CASCADE
);
CREATE TABLE tokens (
	hash TEXT NOT NULL, 
	id TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	created_at BIGINT NOT NULL, device TEXT, last_used_on TEXT, 
	CONSTRAINT pk_tokens PRIMARY KEY (hash), 
	CONSTRAINT fk_tokens_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "tokens" VALUES('5f20b9549c91944fa6c17c204ced931b5df37181999fbd72ca23362026dce39f','818e6080cdaf8574d244cf0f','a86f65268e67f7d459c979e6',1797665996594292,NULL,'2026-12-27');
CREATE INDEX ix_games_player ON games (player_id, created_at, id);
CREATE INDEX ix_receipts_game ON receipts (game);
CREATE INDEX ix_games_created ON games (created_at, id);
CREATE INDEX ix_games_kind ON games (variant, status, created_at, id);
CREATE INDEX ix_games_tally ON games (variant, status, chosen_by, move_count, score);
CREATE INDEX ix_tokens_player ON tokens (player_id);
CREATE INDEX ix_link_codes_token ON link_codes (token_hash);
CREATE INDEX ix_link_codes_expiry ON link_codes (expires_at);
CREATE UNIQUE INDEX ix_players_identity ON players (issuer, subject);
CREATE UNIQUE INDEX ix_challenges_daily ON challenges (variant, date);
CREATE INDEX ix_challenges_maker ON challenges (maker_id, "key");
CREATE INDEX ix_challenges_created ON challenges (created_at, id);
CREATE INDEX ix_entries_board ON entries (challenge_id, cost, at, player_id, is_struck);
CREATE INDEX ix_entries_line ON entries (challenge_id, line_hash, at);
CREATE INDEX ix_challenges_events ON challenges (closes_at, id) WHERE opens_at IS NOT NULL;
CREATE INDEX ix_identities_player ON identities (player_id);
CREATE INDEX ix_marks_challenge ON marks (challenge_id);
CREATE INDEX ix_feed_position ON feed (position, number);
CREATE INDEX ix_feed_owner ON feed (owner_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('games',7);
COMMIT;
