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
INSERT INTO "alembic_version" VALUES('0007');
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
INSERT INTO "board_blocks" VALUES('2336dd752f907a71c50a4aba',-2147483648,0,1);
INSERT INTO "board_blocks" VALUES('5b1be42009bb0e191975902e',-2147483648,0,2);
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
	maker_id TEXT, 
	CONSTRAINT pk_challenges PRIMARY KEY (id), 
	CONSTRAINT fk_challenges_maker_id FOREIGN KEY(maker_id) REFERENCES players (id) ON DELETE SET NULL
);
INSERT INTO "challenges" VALUES('5b1be42009bb0e191975902e','sleeping-jacks','{"hard":false}','7S 6C AD 6S 7H 2H 5C 3C AH 3H 7C AC 3D 4S 5S 8C 8S 3S 5H 2C 8D 6H AS 8H 2D 7D 5D 2S 4D 6D 4H 4C','0f2c7c3f4aef0da27caec8a5e15e6f67','column4>column1*1 hand>column3*1 column2>column3*1 column5>column1*1 column2>column5*1 column4>column2*1 column4>column3*1 column4>column1*1 hand>column1*1 column4>column1*1 column4>column5*1 column2>column4*2 column2>column1*1 column2>column3*1 column5>column2*3 hand>column4*1 column5>column4*2 column3>column5*3 column3>column2*1 column3>column4*1 column3>column1*1 column5>column2*1 column5>column3*1 hand>column2*1 column5>column2*1 column3>column5*1 column1>column3*3 column1>column3*1 column4>column3*3 column4>column5*1 column1>column5*1 column1>column2*1 column1>column4*2 column1>column2*1 column1>column3*1 column2>column1*3 column2>column1*1 column4>column1*1','7d5e7afc4998d7d7ae0bd220','none','moves',1,0,1,3,1798007709739448,1798094109000000,'easy',NULL,NULL,NULL,'01d3067ecaff0ec142457b5f');
INSERT INTO "challenges" VALUES('2336dd752f907a71c50a4aba','sleeping-jacks','{"hard":false}','8H 5H 2H 5S 6C 5C 7D 2D 4D 7C 6H AH 6D 6S 4S 7H 4H 3C 8S 5D 8D 8C 3S 2S 3H 7S AS AD 3D 4C 2C AC','e9c2fe7aa2535f1f8f62e00851a268eb','column3>column2*1 column4>column3*1 column2>column5*2 column4>column1*1 column2>column4*1 hand>column1*1 column2>column1*1 column5>column2*3 column5>column1*1 column3>column5*3 hand>column5*1 column4>column5*2 column4>column3*1 column1>column4*2 column1>column4*1 column3>column4*2 column1>column3*2 hand>column3*1 column2>column3*1 column1>column2*1 column1>column5*1 column1>column2*1 hand>column3*1 column1>column3*1 column4>column3*2 column1>column4*1 column5>column1*3 column5>column1*1 column2>column1*3 column2>column4*1 column5>column2*1 column4>column5*2 column4>column2*1 column4>column2*3 column5>column4*3 column5>column2*1 column5>column1*1 column3>column5*3 column3>column4*1 column5>column4*1','993fc1a511b8f0426730bbfd','none','moves',1,0,1,1,1798007710027386,1798070400000000,'medium','2026-12-23',NULL,NULL,NULL);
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
	line TEXT, 
	CONSTRAINT pk_entries PRIMARY KEY (player_id, challenge_id), 
	CONSTRAINT fk_entries_player_id FOREIGN KEY(player_id) REFERENCES players (id), 
	CONSTRAINT fk_entries_challenge_id FOREIGN KEY(challenge_id) REFERENCES challenges (id) ON DELETE CASCADE
);
INSERT INTO "entries" VALUES('01d3067ecaff0ec142457b5f','5b1be42009bb0e191975902e','11cedc47de662eac5ccbf6e6',38,1798007708049241,1798007708205319,0,38,NULL,0,0,0,'7d5e7afc4998d7d7ae0bd220','column4>column1*1 hand>column3*1 column2>column3*1 column5>column1*1 column2>column5*1 column4>column2*1 column4>column3*1 column4>column1*1 hand>column1*1 column4>column1*1 column4>column5*1 column2>column4*2 column2>column1*1 column2>column3*1 column5>column2*3 hand>column4*1 column5>column4*2 column3>column5*3 column3>column2*1 column3>column4*1 column3>column1*1 column5>column2*1 column5>column3*1 hand>column2*1 column5>column2*1 column3>column5*1 column1>column3*3 column1>column3*1 column4>column3*3 column4>column5*1 column1>column5*1 column1>column2*1 column1>column4*2 column1>column2*1 column1>column3*1 column2>column1*3 column2>column1*1 column4>column1*1');
INSERT INTO "entries" VALUES('dff45e0763b59fcb1e8d5402','5b1be42009bb0e191975902e','ebd8a5fb702a40bb2114655a',39,1798007709812619,1798007709845838,0,39,NULL,0,1,0,'7d5e7afc4998d7d7ae0bd220','column4>column1*1 hand>column3*1 column2>column3*1 column5>column1*1 column2>column5*1 column4>column2*1 column4>column3*1 column4>column1*1 hand>column1*1 column4>column1*1 column4>column5*1 column2>column4*2 column2>column1*1 column2>column3*1 column5>column2*3 hand>column4*1 column5>column4*2 column3>column5*3 column3>column2*1 column3>column4*1 column3>column1*1 column5>column2*1 column5>column3*1 hand>column2*1 column5>column2*1 column3>column5*1 column1>column3*3 column1>column3*1 column4>column3*3 column4>column5*1 column1>column5*1 column1>column2*1 column1>column4*2 column1>column2*1 column1>column3*1 column2>column1*3 column2>column1*1 column4>column1*1');
INSERT INTO "entries" VALUES('15eed3a363dc1646b8246ccf','5b1be42009bb0e191975902e','7eaf9ec978c02d5ea3c495d5',38,1798007709894025,1798007709914591,1,38,NULL,0,0,0,'7d5e7afc4998d7d7ae0bd220','column4>column1*1 hand>column3*1 column2>column3*1 column5>column1*1 column2>column5*1 column4>column2*1 column4>column3*1 column4>column1*1 hand>column1*1 column4>column1*1 column4>column5*1 column2>column4*2 column2>column1*1 column2>column3*1 column5>column2*3 hand>column4*1 column5>column4*2 column3>column5*3 column3>column2*1 column3>column4*1 column3>column1*1 column5>column2*1 column5>column3*1 hand>column2*1 column5>column2*1 column3>column5*1 column1>column3*3 column1>column3*1 column4>column3*3 column4>column5*1 column1>column5*1 column1>column2*1 column1>column4*2 column1>column2*1 column1>column3*1 column2>column1*3 column2>column1*1 column4>column1*1');
INSERT INTO "entries" VALUES('01d3067ecaff0ec142457b5f','2336dd752f907a71c50a4aba','ea65f1b2a60c17c274148058',40,1798007710046332,1798007710130388,0,40,NULL,0,0,0,'993fc1a511b8f0426730bbfd','column3>column2*1 column4>column3*1 column2>column5*2 column4>column1*1 column2>column4*1 hand>column1*1 column2>column1*1 column5>column2*3 column5>column1*1 column3>column5*3 hand>column5*1 column4>column5*2 column4>column3*1 column1>column4*2 column1>column4*1 column3>column4*2 column1>column3*2 hand>column3*1 column2>column3*1 column1>column2*1 column1>column5*1 column1>column2*1 hand>column3*1 column1>column3*1 column4>column3*2 column1>column4*1 column5>column1*3 column5>column1*1 column2>column1*3 column2>column4*1 column5>column2*1 column4>column5*2 column4>column2*1 column4>column2*3 column5>column4*3 column5>column2*1 column5>column1*1 column3>column5*3 column3>column4*1 column5>column4*1');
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
INSERT INTO "events" VALUES(1,1,'column4>column1*1',1798007708205319,0);
INSERT INTO "events" VALUES(1,2,'hand>column3*1',1798007708205319,0);
INSERT INTO "events" VALUES(1,3,'column2>column3*1',1798007708205319,0);
INSERT INTO "events" VALUES(1,4,'column5>column1*1',1798007708205319,0);
INSERT INTO "events" VALUES(1,5,'column2>column5*1',1798007708205319,0);
INSERT INTO "events" VALUES(1,6,'column4>column2*1',1798007708205319,0);
INSERT INTO "events" VALUES(1,7,'column4>column3*1',1798007708205319,0);
INSERT INTO "events" VALUES(1,8,'column4>column1*1',1798007708205319,0);
INSERT INTO "events" VALUES(1,9,'hand>column1*1',1798007708205319,0);
INSERT INTO "events" VALUES(1,10,'column4>column1*1',1798007708205319,0);
INSERT INTO "events" VALUES(1,11,'column4>column5*1',1798007708205319,0);
INSERT INTO "events" VALUES(1,12,'column2>column4*2',1798007708205319,0);
INSERT INTO "events" VALUES(1,13,'column2>column1*1',1798007708205319,0);
INSERT INTO "events" VALUES(1,14,'column2>column3*1',1798007708205319,0);
INSERT INTO "events" VALUES(1,15,'column5>column2*3',1798007708205319,0);
INSERT INTO "events" VALUES(1,16,'hand>column4*1',1798007708205319,0);
INSERT INTO "events" VALUES(1,17,'column5>column4*2',1798007708205319,0);
INSERT INTO "events" VALUES(1,18,'column3>column5*3',1798007708205319,0);
INSERT INTO "events" VALUES(1,19,'column3>column2*1',1798007708205319,0);
INSERT INTO "events" VALUES(1,20,'column3>column4*1',1798007708205319,0);
INSERT INTO "events" VALUES(1,21,'column3>column1*1',1798007708205319,0);
INSERT INTO "events" VALUES(1,22,'column5>column2*1',1798007708205319,0);
INSERT INTO "events" VALUES(1,23,'column5>column3*1',1798007708205319,0);
INSERT INTO "events" VALUES(1,24,'hand>column2*1',1798007708205319,0);
INSERT INTO "events" VALUES(1,25,'column5>column2*1',1798007708205319,0);
INSERT INTO "events" VALUES(1,26,'column3>column5*1',1798007708205319,0);
INSERT INTO "events" VALUES(1,27,'column1>column3*3',1798007708205319,0);
INSERT INTO "events" VALUES(1,28,'column1>column3*1',1798007708205319,0);
INSERT INTO "events" VALUES(1,29,'column4>column3*3',1798007708205319,0);
INSERT INTO "events" VALUES(1,30,'column4>column5*1',1798007708205319,0);
INSERT INTO "events" VALUES(1,31,'column1>column5*1',1798007708205319,0);
INSERT INTO "events" VALUES(1,32,'column1>column2*1',1798007708205319,0);
INSERT INTO "events" VALUES(1,33,'column1>column4*2',1798007708205319,0);
INSERT INTO "events" VALUES(1,34,'column1>column2*1',1798007708205319,0);
INSERT INTO "events" VALUES(1,35,'column1>column3*1',1798007708205319,0);
INSERT INTO "events" VALUES(1,36,'column2>column1*3',1798007708205319,0);
INSERT INTO "events" VALUES(1,37,'column2>column1*1',1798007708205319,0);
INSERT INTO "events" VALUES(1,38,'column4>column1*1',1798007708205319,0);
INSERT INTO "events" VALUES(5,1,'column6>column3*1',1798007708596868,1);
INSERT INTO "events" VALUES(5,2,'column5>column4*1',1798007708713559,1);
INSERT INTO "events" VALUES(5,3,'column2>column3*1',1798007708820535,1);
INSERT INTO "events" VALUES(5,4,'column2>spades*1',1798007708854989,1);
INSERT INTO "events" VALUES(5,5,'stock>waste*1',1798007708888141,1);
INSERT INTO "events" VALUES(5,6,'waste>column5*1',1798007708937917,1);
INSERT INTO "events" VALUES(5,7,'stock>waste*1',1798007708967887,1);
INSERT INTO "events" VALUES(5,8,'stock>waste*1',1798007708994306,1);
INSERT INTO "events" VALUES(5,9,'waste>column3*1',1798007709037490,1);
INSERT INTO "events" VALUES(5,10,'stock>waste*1',1798007709049077,1);
INSERT INTO "events" VALUES(5,11,'stock>waste*1',1798007709074201,1);
INSERT INTO "events" VALUES(5,12,'waste>column5*1',1798007709116193,1);
INSERT INTO "events" VALUES(5,13,'undo*1',1798007709125539,0);
INSERT INTO "events" VALUES(5,14,'stock>waste*1',1798007709137904,0);
INSERT INTO "events" VALUES(5,15,'stock>waste*1',1798007709149816,0);
INSERT INTO "events" VALUES(5,16,'stock>waste*1',1798007709160623,0);
INSERT INTO "events" VALUES(5,17,'stock>waste*1',1798007709165131,0);
INSERT INTO "events" VALUES(5,18,'resign',1798007709176158,0);
INSERT INTO "events" VALUES(6,1,'stock>waste*3',1798007709628559,1);
INSERT INTO "events" VALUES(6,2,'stock>waste*3',1798007709649729,1);
INSERT INTO "events" VALUES(6,3,'waste>column4*1',1798007709673369,1);
INSERT INTO "events" VALUES(6,4,'undo*1',1798007709692809,0);
INSERT INTO "events" VALUES(9,1,'column3>column2*1',1798007710130388,0);
INSERT INTO "events" VALUES(9,2,'column4>column3*1',1798007710130388,0);
INSERT INTO "events" VALUES(9,3,'column2>column5*2',1798007710130388,0);
INSERT INTO "events" VALUES(9,4,'column4>column1*1',1798007710130388,0);
INSERT INTO "events" VALUES(9,5,'column2>column4*1',1798007710130388,0);
INSERT INTO "events" VALUES(9,6,'hand>column1*1',1798007710130388,0);
INSERT INTO "events" VALUES(9,7,'column2>column1*1',1798007710130388,0);
INSERT INTO "events" VALUES(9,8,'column5>column2*3',1798007710130388,0);
INSERT INTO "events" VALUES(9,9,'column5>column1*1',1798007710130388,0);
INSERT INTO "events" VALUES(9,10,'column3>column5*3',1798007710130388,0);
INSERT INTO "events" VALUES(9,11,'hand>column5*1',1798007710130388,0);
INSERT INTO "events" VALUES(9,12,'column4>column5*2',1798007710130388,0);
INSERT INTO "events" VALUES(9,13,'column4>column3*1',1798007710130388,0);
INSERT INTO "events" VALUES(9,14,'column1>column4*2',1798007710130388,0);
INSERT INTO "events" VALUES(9,15,'column1>column4*1',1798007710130388,0);
INSERT INTO "events" VALUES(9,16,'column3>column4*2',1798007710130388,0);
INSERT INTO "events" VALUES(9,17,'column1>column3*2',1798007710130388,0);
INSERT INTO "events" VALUES(9,18,'hand>column3*1',1798007710130388,0);
INSERT INTO "events" VALUES(9,19,'column2>column3*1',1798007710130388,0);
INSERT INTO "events" VALUES(9,20,'column1>column2*1',1798007710130388,0);
INSERT INTO "events" VALUES(9,21,'column1>column5*1',1798007710130388,0);
INSERT INTO "events" VALUES(9,22,'column1>column2*1',1798007710130388,0);
INSERT INTO "events" VALUES(9,23,'hand>column3*1',1798007710130388,0);
INSERT INTO "events" VALUES(9,24,'column1>column3*1',1798007710130388,0);
INSERT INTO "events" VALUES(9,25,'column4>column3*2',1798007710130388,0);
INSERT INTO "events" VALUES(9,26,'column1>column4*1',1798007710130388,0);
INSERT INTO "events" VALUES(9,27,'column5>column1*3',1798007710130388,0);
INSERT INTO "events" VALUES(9,28,'column5>column1*1',1798007710130388,0);
INSERT INTO "events" VALUES(9,29,'column2>column1*3',1798007710130388,0);
INSERT INTO "events" VALUES(9,30,'column2>column4*1',1798007710130388,0);
INSERT INTO "events" VALUES(9,31,'column5>column2*1',1798007710130388,0);
INSERT INTO "events" VALUES(9,32,'column4>column5*2',1798007710130388,0);
INSERT INTO "events" VALUES(9,33,'column4>column2*1',1798007710130388,0);
INSERT INTO "events" VALUES(9,34,'column4>column2*3',1798007710130388,0);
INSERT INTO "events" VALUES(9,35,'column5>column4*3',1798007710130388,0);
INSERT INTO "events" VALUES(9,36,'column5>column2*1',1798007710130388,0);
INSERT INTO "events" VALUES(9,37,'column5>column1*1',1798007710130388,0);
INSERT INTO "events" VALUES(9,38,'column3>column5*3',1798007710130388,0);
INSERT INTO "events" VALUES(9,39,'column3>column4*1',1798007710130388,0);
INSERT INTO "events" VALUES(9,40,'column5>column4*1',1798007710130388,0);
CREATE TABLE findings (
	game INTEGER NOT NULL, 
	win TEXT NOT NULL, 
	solved_at INTEGER NOT NULL, 
	loss TEXT, best TEXT, best_at INTEGER DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_findings PRIMARY KEY (game), 
	CONSTRAINT fk_findings_game FOREIGN KEY(game) REFERENCES games (number) ON DELETE CASCADE
);
INSERT INTO "findings" VALUES(1,'column4>column1*1 hand>column3*1 column2>column3*1 column5>column1*1 column2>column5*1 column4>column2*1 column4>column3*1 column4>column1*1 hand>column1*1 column4>column1*1 column4>column5*1 column2>column4*2 column2>column1*1 column2>column3*1 column5>column2*3 hand>column4*1 column5>column4*2 column3>column5*3 column3>column2*1 column3>column4*1 column3>column1*1 column5>column2*1 column5>column3*1 hand>column2*1 column5>column2*1 column3>column5*1 column1>column3*3 column1>column3*1 column4>column3*3 column4>column5*1 column1>column5*1 column1>column2*1 column1>column4*2 column1>column2*1 column1>column3*1 column2>column1*3 column2>column1*1 column4>column1*1',0,NULL,NULL,0);
INSERT INTO "findings" VALUES(5,'column5>column4*1 column6>column3*1 stock>waste*1 waste>column5*1 stock>waste*1 stock>waste*1 waste>column2*1 stock>waste*1 stock>waste*1 waste>column5*1 waste>column5*1 column3>column5*2 stock>waste*1 stock>waste*1 stock>waste*1 stock>waste*1 waste>column6*1 column7>column6*1 column7>diamonds*1 column2>diamonds*1 column6>column7*3 column6>clubs*1 column4>column3*2 column4>clubs*1 column5>column4*6 column5>diamonds*1 column4>diamonds*1 column4>column5*6 column5>column4*7 column5>hearts*1 waste>column5*1 stock>waste*1 stock>waste*1 waste>clubs*1 stock>waste*1 stock>waste*1 waste>column4*1 column2>column4*1 column2>spades*1 column7>column2*4 column7>diamonds*1 column7>hearts*1 stock>waste*1 stock>waste*1 stock>waste*1 waste>column7*1 stock>waste*1 waste>column6*1 waste>column6*1 stock>waste*1 waste>hearts*1 stock>waste*1 waste>column5*1 stock>waste*1 waste>column2*1 stock>waste*1 waste>column3*1 waste>column3*1 waste>column2*1 column3>column7*5 column3>column2*1 waste>column3*1 stock>waste*1 waste>column3*1 stock>waste*1 waste>clubs*1 waste>clubs*1 stock>waste*1 waste>spades*1 column4>spades*1 column4>hearts*1 column7>hearts*1 column7>column5*6 column7>clubs*1 waste>column7*1 waste>spades*1 column4>spades*1 column5>spades*1 column4>diamonds*1 column4>clubs*1 column6>spades*1 column2>diamonds*1 column4>diamonds*1 column5>column2*1 column5>spades*1 column6>column4*1 column6>spades*1 column6>hearts*1 column2>hearts*1 column2>clubs*1 column4>hearts*1 column4>clubs*1 column2>diamonds*1 column5>hearts*1 column2>clubs*1 column5>spades*1 column4>diamonds*1 column6>hearts*1 column4>clubs*1 column1>spades*1 column2>diamonds*1 column5>hearts*1 column2>clubs*1 column5>spades*1 column3>diamonds*1 column4>hearts*1 column7>clubs*1 column3>spades*1 column2>diamonds*1 column5>hearts*1',0,NULL,NULL,0);
INSERT INTO "findings" VALUES(6,'stock>waste*3 stock>waste*3 waste>column4*1 stock>waste*3 waste>column4*1 stock>waste*3 stock>waste*3 waste>column2*1 stock>waste*3 stock>waste*3 stock>waste*3 waste>stock*21 stock>waste*3 waste>diamonds*1 stock>waste*3 waste>column4*1 column2>column4*2 stock>waste*3 stock>waste*3 stock>waste*3 stock>waste*3 stock>waste*3 waste>stock*19 stock>waste*3 stock>waste*3 waste>column2*1 stock>waste*3 waste>column3*1 waste>diamonds*1 column4>column2*6 column6>column4*1 stock>waste*3 waste>column2*1 column3>column2*2 column5>column2*1 stock>waste*3 waste>column5*1 waste>column6*1 stock>waste*3 waste>column4*1 column1>column4*1 column5>column1*2 column5>clubs*1 waste>column7*1 stock>waste*1 waste>stock*11 stock>waste*3 waste>clubs*1 waste>clubs*1 column4>column7*4 column4>clubs*1 column4>clubs*1 column5>column4*1 waste>hearts*1 column2>hearts*1 column5>column3*1 column6>column5*2 column6>spades*1 column7>spades*1 column2>spades*1 column7>diamonds*1 column7>spades*1 column2>diamonds*1 column7>diamonds*1 stock>waste*3 waste>column5*1 stock>waste*3 waste>diamonds*1 waste>column3*1 column7>column3*2 column7>column1*1 stock>waste*2 waste>column1*1 column7>column1*1 column7>column4*1 column7>column5*1 column7>hearts*1 column2>spades*1 column7>clubs*1 waste>clubs*1 waste>clubs*1 waste>hearts*1 column6>hearts*1 column3>spades*1 column2>hearts*1 column2>spades*1 column3>hearts*1 column3>spades*1 column6>clubs*1 waste>diamonds*1 column2>diamonds*1 column2>spades*1 column3>diamonds*1 column5>diamonds*1 column6>diamonds*1 column3>spades*1 column3>hearts*1 column1>hearts*1 column1>clubs*1 column2>hearts*1 column5>clubs*1 column2>spades*1 column1>hearts*1 column1>clubs*1 column4>spades*1 column2>diamonds*1 column5>hearts*1 column5>clubs*1 column2>spades*1 column4>diamonds*1 column1>hearts*1',0,NULL,NULL,0);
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
	redeals_left INTEGER, allow_undo BOOLEAN DEFAULT 1 NOT NULL, allow_hints TEXT DEFAULT 'all' NOT NULL, is_hinted BOOLEAN DEFAULT 0 NOT NULL, hints_used INTEGER, undos_used INTEGER DEFAULT '0' NOT NULL, play_time BIGINT DEFAULT '0' NOT NULL, difficulty TEXT, challenge_id TEXT, secret_until BIGINT, 
	CONSTRAINT uq_games_id UNIQUE (id), 
	CONSTRAINT fk_games_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "games" VALUES(1,'11cedc47de662eac5ccbf6e6','01d3067ecaff0ec142457b5f','sleeping-jacks',1,'{"hard":false}','7S 6C AD 6S 7H 2H 5C 3C AH 3H 7C AC 3D 4S 5S 8C 8S 3S 5H 2C 8D 6H AS 8H 2D 7D 5D 2S 4D 6D 4H 4C','0f2c7c3f4aef0da27caec8a5e15e6f67','server',1798007708049241,1798007708205319,'won',38,38,NULL,NULL,0,'none',0,0,0,0,'easy',NULL,NULL);
INSERT INTO "games" VALUES(5,'2d945cacc9e8396b0a534ddb','01d3067ecaff0ec142457b5f','klondike',1,'{"draw":1,"passes":1,"scoring":"vegas"}','JS AS 7D QH AH TH 6C 3S 9H TD JC 6H JH 5S 2C 3D 9S 2H 8S 9C AC 5D 7H QC KD 4D AD TC 8D 4S 2D 6D 7C KC 5C KH JD KS 3C 8C 4H 5H 7S TS 8H 3H QS 9D 6S QD 4C 2S','208dbfa6c1bbd49072a43be01da19b19','server',1798007708478382,1798007709176158,'resigned',18,15,-47,0,1,'fair',0,12,1,579290,NULL,NULL,NULL);
INSERT INTO "games" VALUES(6,'c8c9a0d847fa94535cec8803','01d3067ecaff0ec142457b5f','klondike',1,'{"draw":3,"passes":null,"scoring":"standard"}','2S KS 8H 5C 9D JD 6C 7S TS 4C KD 9C 3H 4D 5D AC 5H TD JS KH AS QS 2H KC 9H 4S JH 7H AH 3C AD 2C 7D TH 8D 4H 9S QD JC 2D 3S 8C 6H 8S 5S 6D QH QC 7C 6S 3D TC','7','player',1798007709409534,1798007709692809,'playing',4,2,0,NULL,1,'all',0,3,1,64250,NULL,NULL,NULL);
INSERT INTO "games" VALUES(9,'ea65f1b2a60c17c274148058','01d3067ecaff0ec142457b5f','sleeping-jacks',1,'{"hard":false}','8H 5H 2H 5S 6C 5C 7D 2D 4D 7C 6H AH 6D 6S 4S 7H 4H 3C 8S 5D 8D 8C 3S 2S 3H 7S AS AD 3D 4C 2C AC','e9c2fe7aa2535f1f8f62e00851a268eb','server',1798007710046332,1798007710130388,'won',40,40,NULL,NULL,1,'none',0,0,0,0,'medium','2336dd752f907a71c50a4aba',1798070400000000);
CREATE TABLE link_codes (
	hash TEXT NOT NULL, 
	token_hash TEXT NOT NULL, 
	expires_at BIGINT NOT NULL, 
	CONSTRAINT pk_link_codes PRIMARY KEY (hash), 
	CONSTRAINT fk_link_codes_token_hash FOREIGN KEY(token_hash) REFERENCES tokens (hash) ON DELETE CASCADE
);
INSERT INTO "link_codes" VALUES('7cc39e72f84930e3e50c025e55b7bc370f7e503d4a5654b10eba70e620fea7e2','5f20b9549c91944fa6c17c204ced931b5df37181999fbd72ca23362026dce39f',1798008307765917);
CREATE TABLE "players" (
	id TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	name TEXT, 
	issuer TEXT, 
	subject TEXT, 
	CONSTRAINT pk_players PRIMARY KEY (id)
);
INSERT INTO "players" VALUES('01d3067ecaff0ec142457b5f',1798007705446671,'Red Queen ♥',NULL,NULL);
INSERT INTO "players" VALUES('dff45e0763b59fcb1e8d5402',1798007709778554,'Detour',NULL,NULL);
INSERT INTO "players" VALUES('15eed3a363dc1646b8246ccf',1798007709868167,'Struck',NULL,NULL);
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
INSERT INTO "receipts" VALUES('c8c9a0d847fa94535cec8803','last',6,'bbd77c9e1e86321d997af67199e7d989',3,4);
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
	best_seconds INTEGER, 
	CONSTRAINT pk_records PRIMARY KEY (player_id, variant, options), 
	CONSTRAINT fk_records_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "records" VALUES('01d3067ecaff0ec142457b5f','klondike','{"draw":1,"passes":1,"scoring":"vegas"}',1,0,0,0,0,NULL,NULL,NULL);
INSERT INTO "records" VALUES('01d3067ecaff0ec142457b5f','sleeping-jacks','{"hard":false}',2,2,2,2,2,NULL,29,0);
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
	seconds INTEGER, 
	CONSTRAINT pk_results PRIMARY KEY (player_id, variant, options, dealt_at, game_id), 
	CONSTRAINT fk_results_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "results" VALUES('01d3067ecaff0ec142457b5f','klondike','{"draw":1,"passes":1,"scoring":"vegas"}',1798007708478382,'2d945cacc9e8396b0a534ddb','resigned',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "results" VALUES('01d3067ecaff0ec142457b5f','sleeping-jacks','{"hard":false}',1798007708049241,'11cedc47de662eac5ccbf6e6','won',0,0,NULL,38,0);
INSERT INTO "results" VALUES('01d3067ecaff0ec142457b5f','sleeping-jacks','{"hard":false}',1798007708278689,'b70534a0230cc48360f13f12','won',0,0,NULL,29,0);
CREATE TABLE reviews (
	game INTEGER NOT NULL, 
	version INTEGER NOT NULL, 
	graded INTEGER NOT NULL, 
	review TEXT NOT NULL, 
	CONSTRAINT pk_reviews PRIMARY KEY (game), 
	CONSTRAINT fk_reviews_game FOREIGN KEY(game) REFERENCES games (number) ON DELETE CASCADE
);
INSERT INTO "reviews" VALUES(5,18,15,'[["winnable","winnable",15,null],[[0.06,0.06,0.06,"good",null,[]],[0.06,0.06,0.06,"good",null,[]],[0.08,0.08,0,"good",null,[]],[0.09,0.09,0,"good",null,[]],[0.12,0.12,0,"good",null,[]],[0.1,0.1,0,"good",null,[]],[0.18,0.18,0,"good",null,[]],[0.1,0.1,0,"good",null,[]],[0.1,0.1,0,"good",null,[]],[0.07,0.07,0,"good",null,[]],[0.06,0.06,0,"good",null,[]],[0.08,0.13,1,"inaccuracy",["waste","column5",1],[["game.cut_chance",{"before":"13","after":"8"},"This move cut the chance to win from 13% to 8%."],["klondike.play_to_use",{"card":"7C","onto":"8D"},"Move the 7♣ from the waste onto the 8♦ to bring it into play."]]],[0.06,0.12,1,"inaccuracy",["waste","column2",1],[["game.cut_chance",{"before":"12","after":"6"},"This move cut the chance to win from 12% to 6%."],["klondike.play_king_to_use",{"card":"KC","target":"column2"},"Move the K♣ from the waste to the empty column 2 to bring it into play."]]],[0.02,0.02,0,"good",null,[]],[0.03,0.04,0,"good",null,[]]],null]');
CREATE TABLE tokens (
	hash TEXT NOT NULL, 
	id TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	CONSTRAINT pk_tokens PRIMARY KEY (hash), 
	CONSTRAINT fk_tokens_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "tokens" VALUES('407860b1b0ccce51f812f1825f6eeac3dcfeb6c41ae118beca121995af596196','e5b286dbfbf8fd217e5b9b29','15eed3a363dc1646b8246ccf',1798007709869054);
INSERT INTO "tokens" VALUES('5f20b9549c91944fa6c17c204ced931b5df37181999fbd72ca23362026dce39f','4b63e6a5e346e5b1ab807669','01d3067ecaff0ec142457b5f',1798007705453298);
INSERT INTO "tokens" VALUES('9ed192bf658422b8b680000f4106a5692eee1acd5e950afadf4df2d4fad5923e','2260ae8dab7ee5cfb554431a','dff45e0763b59fcb1e8d5402',1798007709781591);
INSERT INTO "tokens" VALUES('cd845477af412d0ee7d9cd899b59b31d862fa6615ba9e57bf43047f07ba043d1','40bc275fee5f77951d4ae695','01d3067ecaff0ec142457b5f',1798007707753687);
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
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('games',10);
COMMIT;
