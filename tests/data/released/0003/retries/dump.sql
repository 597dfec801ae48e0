BEGIN TRANSACTION;
CREATE TABLE admin_guesses (
	address TEXT NOT NULL, 
	mark TEXT NOT NULL, 
	at BIGINT NOT NULL, 
	CONSTRAINT pk_admin_guesses PRIMARY KEY (address, mark)
);
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0003');
CREATE TABLE events (
	game INTEGER NOT NULL, 
	version INTEGER NOT NULL, 
	action TEXT NOT NULL, 
	at BIGINT NOT NULL, 
	CONSTRAINT pk_events PRIMARY KEY (game, version), 
	CONSTRAINT fk_events_game FOREIGN KEY(game) REFERENCES games (number) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "events" VALUES(1,1,'resign',1798224741823206);
INSERT INTO "events" VALUES(2,1,'column7>spades*1',1798224741695092);
INSERT INTO "events" VALUES(2,2,'column3>column5*1',1798224741703118);
INSERT INTO "events" VALUES(2,3,'column3>hearts*1',1798224741712038);
INSERT INTO "events" VALUES(2,4,'column2>column3*1',1798224741718749);
INSERT INTO "events" VALUES(2,5,'column2>column3*1',1798224741726857);
INSERT INTO "events" VALUES(2,6,'stock>waste*3',1798224741734888);
INSERT INTO "events" VALUES(2,7,'waste>column1*1',1798224741743866);
INSERT INTO "events" VALUES(2,8,'waste>column2*1',1798224741743866);
INSERT INTO "events" VALUES(2,9,'column4>column2*1',1798224741743866);
INSERT INTO "events" VALUES(2,10,'undo*1',1798224741752268);
INSERT INTO "events" VALUES(2,11,'undo*3',1798224741759954);
INSERT INTO "events" VALUES(2,12,'redo*1',1798224741767632);
INSERT INTO "events" VALUES(2,13,'redo*2',1798224741774766);
INSERT INTO "events" VALUES(2,14,'restart*8',1798224741783268);
INSERT INTO "events" VALUES(3,1,'hand>column5*1',1798224741791129);
INSERT INTO "events" VALUES(3,2,'column4>column5*1',1798224741807362);
INSERT INTO "events" VALUES(3,3,'column1>column5*1',1798224741807362);
INSERT INTO "events" VALUES(3,4,'column1>column4*1',1798224741807362);
INSERT INTO "events" VALUES(3,5,'hand>column4*1',1798224741807362);
INSERT INTO "events" VALUES(3,6,'column1>column4*1',1798224741807362);
INSERT INTO "events" VALUES(3,7,'column1>column3*1',1798224741807362);
INSERT INTO "events" VALUES(3,8,'hand>column3*1',1798224741807362);
INSERT INTO "events" VALUES(3,9,'column5>column3*2',1798224741807362);
INSERT INTO "events" VALUES(3,10,'column5>column2*1',1798224741807362);
INSERT INTO "events" VALUES(3,11,'column1>column5*1',1798224741807362);
INSERT INTO "events" VALUES(3,12,'column2>column5*1',1798224741807362);
INSERT INTO "events" VALUES(3,13,'column2>column1*1',1798224741807362);
INSERT INTO "events" VALUES(3,14,'column5>column1*1',1798224741807362);
INSERT INTO "events" VALUES(3,15,'column5>column1*2',1798224741807362);
INSERT INTO "events" VALUES(3,16,'column5>column2*1',1798224741807362);
INSERT INTO "events" VALUES(3,17,'column5>column1*1',1798224741807362);
INSERT INTO "events" VALUES(3,18,'column2>column5*2',1798224741807362);
INSERT INTO "events" VALUES(3,19,'column1>column2*3',1798224741807362);
INSERT INTO "events" VALUES(3,20,'column1>column2*1',1798224741807362);
INSERT INTO "events" VALUES(3,21,'column1>column2*2',1798224741807362);
INSERT INTO "events" VALUES(3,22,'column5>column1*3',1798224741807362);
INSERT INTO "events" VALUES(3,23,'hand>column1*1',1798224741807362);
INSERT INTO "events" VALUES(3,24,'column5>column1*1',1798224741807362);
INSERT INTO "events" VALUES(3,25,'column5>column2*1',1798224741807362);
INSERT INTO "events" VALUES(3,26,'column5>column1*1',1798224741807362);
INSERT INTO "events" VALUES(3,27,'column2>column5*3',1798224741807362);
INSERT INTO "events" VALUES(3,28,'column4>column2*1',1798224741807362);
INSERT INTO "events" VALUES(3,29,'column4>column5*1',1798224741807362);
INSERT INTO "events" VALUES(3,30,'column4>column1*2',1798224741807362);
INSERT INTO "events" VALUES(3,31,'column4>column5*1',1798224741807362);
INSERT INTO "events" VALUES(3,32,'column4>column2*1',1798224741807362);
INSERT INTO "events" VALUES(3,33,'column3>column4*2',1798224741807362);
INSERT INTO "events" VALUES(3,34,'column3>column1*1',1798224741807362);
INSERT INTO "events" VALUES(3,35,'column4>column1*3',1798224741807362);
INSERT INTO "events" VALUES(3,36,'column3>column4*2',1798224741807362);
INSERT INTO "events" VALUES(3,37,'column3>column5*1',1798224741807362);
INSERT INTO "events" VALUES(3,38,'column1>column3*3',1798224741807362);
INSERT INTO "events" VALUES(3,39,'column2>column1*2',1798224741807362);
INSERT INTO "events" VALUES(3,40,'column2>column4*1',1798224741807362);
INSERT INTO "events" VALUES(3,41,'column2>column4*1',1798224741807362);
INSERT INTO "events" VALUES(3,42,'column2>column5*1',1798224741807362);
INSERT INTO "events" VALUES(3,43,'column2>column1*1',1798224741807362);
INSERT INTO "events" VALUES(3,44,'column5>column2*3',1798224741807362);
INSERT INTO "events" VALUES(3,45,'column5>column2*1',1798224741807362);
INSERT INTO "events" VALUES(3,46,'column5>column2*3',1798224741807362);
INSERT INTO "events" VALUES(3,47,'column4>column5*1',1798224741807362);
INSERT INTO "events" VALUES(3,48,'column4>column5*1',1798224741807362);
INSERT INTO "events" VALUES(3,49,'column4>column5*3',1798224741807362);
INSERT INTO "events" VALUES(3,50,'column3>column4*1',1798224741807362);
INSERT INTO "events" VALUES(3,51,'column3>column2*1',1798224741807362);
INSERT INTO "events" VALUES(3,52,'column1>column3*3',1798224741807362);
INSERT INTO "events" VALUES(3,53,'column1>column4*1',1798224741807362);
INSERT INTO "events" VALUES(3,54,'column3>column4*1',1798224741807362);
INSERT INTO "events" VALUES(3,55,'column3>column5*1',1798224741807362);
INSERT INTO "events" VALUES(5,1,'column7>spades*1',1798224741540149);
INSERT INTO "events" VALUES(5,2,'column3>column5*1',1798224741540149);
INSERT INTO "events" VALUES(5,3,'column3>hearts*1',1798224741540149);
INSERT INTO "events" VALUES(6,1,'hand>column5*1',1798224741553111);
INSERT INTO "events" VALUES(6,2,'column4>column5*1',1798224741553111);
INSERT INTO "events" VALUES(11,1,'column7>spades*1',1798224741830531);
INSERT INTO "events" VALUES(11,2,'column3>column5*1',1798224741838656);
INSERT INTO "events" VALUES(11,3,'column3>hearts*1',1798224741847801);
INSERT INTO "events" VALUES(11,4,'column2>column3*1',1798224741855136);
INSERT INTO "events" VALUES(11,5,'column2>column3*1',1798224741864278);
INSERT INTO "events" VALUES(11,6,'stock>waste*3',1798224741871688);
INSERT INTO "events" VALUES(11,7,'waste>column1*1',1798224741879041);
INSERT INTO "events" VALUES(11,8,'waste>column2*1',1798224741888022);
INSERT INTO "events" VALUES(11,9,'column4>column2*1',1798224741896038);
INSERT INTO "events" VALUES(11,10,'stock>waste*3',1798224741904258);
INSERT INTO "events" VALUES(11,11,'stock>waste*3',1798224741911766);
INSERT INTO "events" VALUES(11,12,'stock>waste*3',1798224741920594);
INSERT INTO "events" VALUES(11,13,'waste>spades*1',1798224741928398);
INSERT INTO "events" VALUES(11,14,'waste>column4*1',1798224741935457);
INSERT INTO "events" VALUES(11,15,'stock>waste*3',1798224741942674);
INSERT INTO "events" VALUES(11,16,'waste>column4*1',1798224741950639);
INSERT INTO "events" VALUES(11,17,'column1>column4*2',1798224741960033);
INSERT INTO "events" VALUES(11,18,'stock>waste*3',1798224741967961);
INSERT INTO "events" VALUES(11,19,'waste>column1*1',1798224741975907);
INSERT INTO "events" VALUES(11,20,'waste>spades*1',1798224741983267);
INSERT INTO "events" VALUES(11,21,'stock>waste*3',1798224741991242);
INSERT INTO "events" VALUES(11,22,'stock>waste*3',1798224742000023);
INSERT INTO "events" VALUES(11,23,'waste>hearts*1',1798224742007941);
INSERT INTO "events" VALUES(11,24,'waste>stock*16',1798224742015639);
INSERT INTO "events" VALUES(11,25,'stock>waste*3',1798224742022744);
INSERT INTO "events" VALUES(11,26,'stock>waste*3',1798224742030788);
INSERT INTO "events" VALUES(11,27,'stock>waste*3',1798224742041834);
INSERT INTO "events" VALUES(11,28,'waste>column1*1',1798224742050814);
INSERT INTO "events" VALUES(11,29,'column6>column1*1',1798224742058771);
INSERT INTO "events" VALUES(11,30,'stock>waste*3',1798224742066742);
INSERT INTO "events" VALUES(11,31,'stock>waste*3',1798224742075071);
INSERT INTO "events" VALUES(11,32,'waste>hearts*1',1798224742087443);
INSERT INTO "events" VALUES(11,33,'stock>waste*1',1798224742094889);
INSERT INTO "events" VALUES(11,34,'waste>stock*14',1798224742102800);
INSERT INTO "events" VALUES(11,35,'stock>waste*3',1798224742110858);
INSERT INTO "events" VALUES(11,36,'waste>hearts*1',1798224742119432);
INSERT INTO "events" VALUES(11,37,'column6>hearts*1',1798224742129454);
INSERT INTO "events" VALUES(11,38,'column5>column6*2',1798224742138878);
INSERT INTO "events" VALUES(11,39,'waste>column5*1',1798224742146784);
INSERT INTO "events" VALUES(11,40,'waste>column4*1',1798224742158905);
INSERT INTO "events" VALUES(11,41,'stock>waste*3',1798224742166684);
INSERT INTO "events" VALUES(11,42,'stock>waste*3',1798224742174649);
INSERT INTO "events" VALUES(11,43,'waste>hearts*1',1798224742182585);
INSERT INTO "events" VALUES(11,44,'stock>waste*3',1798224742190564);
INSERT INTO "events" VALUES(11,45,'waste>spades*1',1798224742198496);
INSERT INTO "events" VALUES(11,46,'column7>column6*1',1798224742206448);
INSERT INTO "events" VALUES(11,47,'column7>hearts*1',1798224742214605);
INSERT INTO "events" VALUES(11,48,'column7>column1*1',1798224742222639);
INSERT INTO "events" VALUES(11,49,'column5>column1*2',1798224742230673);
INSERT INTO "events" VALUES(11,50,'column7>column5*1',1798224742238703);
INSERT INTO "events" VALUES(11,51,'column7>column6*1',1798224742250854);
INSERT INTO "events" VALUES(11,52,'column4>column1*6',1798224742258776);
INSERT INTO "events" VALUES(11,53,'column4>column7*1',1798224742266739);
INSERT INTO "events" VALUES(11,54,'column4>clubs*1',1798224742274941);
INSERT INTO "events" VALUES(11,55,'column5>clubs*1',1798224742282833);
INSERT INTO "events" VALUES(11,56,'waste>column4*1',1798224742290935);
INSERT INTO "events" VALUES(11,57,'waste>diamonds*1',1798224742298682);
INSERT INTO "events" VALUES(11,58,'column1>diamonds*1',1798224742306796);
INSERT INTO "events" VALUES(11,59,'column1>clubs*1',1798224742315684);
INSERT INTO "events" VALUES(11,60,'column5>diamonds*1',1798224742323613);
INSERT INTO "events" VALUES(11,61,'column1>diamonds*1',1798224742332314);
INSERT INTO "events" VALUES(11,62,'column6>diamonds*1',1798224742339508);
INSERT INTO "events" VALUES(11,63,'stock>waste*2',1798224742347538);
INSERT INTO "events" VALUES(11,64,'waste>column4*1',1798224742355618);
INSERT INTO "events" VALUES(11,65,'waste>stock*6',1798224742363553);
INSERT INTO "events" VALUES(11,66,'stock>waste*3',1798224742371601);
INSERT INTO "events" VALUES(11,67,'waste>hearts*1',1798224742379629);
INSERT INTO "events" VALUES(11,68,'waste>clubs*1',1798224742387681);
INSERT INTO "events" VALUES(11,69,'column1>clubs*1',1798224742395638);
INSERT INTO "events" VALUES(11,70,'column5>clubs*1',1798224742403631);
INSERT INTO "events" VALUES(11,71,'waste>clubs*1',1798224742411634);
INSERT INTO "events" VALUES(11,72,'column1>diamonds*1',1798224742419601);
INSERT INTO "events" VALUES(11,73,'column6>column3*2',1798224742427720);
INSERT INTO "events" VALUES(11,74,'column6>clubs*1',1798224742435776);
INSERT INTO "events" VALUES(11,75,'column3>column6*3',1798224742447987);
INSERT INTO "events" VALUES(11,76,'column3>hearts*1',1798224742455804);
INSERT INTO "events" VALUES(11,77,'column6>column3*4',1798224742463642);
INSERT INTO "events" VALUES(11,78,'column6>spades*1',1798224742475807);
INSERT INTO "events" VALUES(11,79,'column3>spades*1',1798224742483791);
INSERT INTO "events" VALUES(11,80,'column1>spades*1',1798224742491721);
INSERT INTO "events" VALUES(11,81,'column3>diamonds*1',1798224742499770);
INSERT INTO "events" VALUES(11,82,'column1>diamonds*1',1798224742507816);
INSERT INTO "events" VALUES(11,83,'column3>spades*1',1798224742515764);
INSERT INTO "events" VALUES(11,84,'column1>clubs*1',1798224742523850);
INSERT INTO "events" VALUES(11,85,'column3>diamonds*1',1798224742531811);
INSERT INTO "events" VALUES(11,86,'column3>clubs*1',1798224742543575);
INSERT INTO "events" VALUES(11,87,'column7>clubs*1',1798224742556191);
INSERT INTO "events" VALUES(11,88,'column4>clubs*1',1798224742563979);
INSERT INTO "events" VALUES(11,89,'stock>waste*3',1798224742571999);
INSERT INTO "events" VALUES(11,90,'waste>clubs*1',1798224742579909);
INSERT INTO "events" VALUES(11,91,'waste>spades*1',1798224742587948);
INSERT INTO "events" VALUES(11,92,'column1>hearts*1',1798224742596015);
INSERT INTO "events" VALUES(11,93,'waste>spades*1',1798224742604006);
INSERT INTO "events" VALUES(11,94,'column5>hearts*1',1798224742611791);
INSERT INTO "events" VALUES(11,95,'column1>spades*1',1798224742619924);
INSERT INTO "events" VALUES(11,96,'column1>hearts*1',1798224742627932);
INSERT INTO "events" VALUES(11,97,'column6>column2*1',1798224742636050);
INSERT INTO "events" VALUES(11,98,'column6>diamonds*1',1798224742648356);
INSERT INTO "events" VALUES(11,99,'column2>diamonds*1',1798224742648356);
INSERT INTO "events" VALUES(11,100,'column7>diamonds*1',1798224742648356);
INSERT INTO "events" VALUES(11,101,'column2>spades*1',1798224742648356);
INSERT INTO "events" VALUES(11,102,'column4>diamonds*1',1798224742648356);
INSERT INTO "events" VALUES(11,103,'column2>hearts*1',1798224742648356);
INSERT INTO "events" VALUES(11,104,'column1>spades*1',1798224742648356);
CREATE TABLE findings (
	game INTEGER NOT NULL, 
	win TEXT NOT NULL, 
	solved_at INTEGER NOT NULL, 
	loss TEXT, 
	CONSTRAINT pk_findings PRIMARY KEY (game), 
	CONSTRAINT fk_findings_game FOREIGN KEY(game) REFERENCES games (number) ON DELETE CASCADE
);
INSERT INTO "findings" VALUES(8,'column1>clubs*1 column3>column6*1 column6>column3*2 column6>column1*1 stock>waste*3 waste>column3*1 stock>waste*3 stock>waste*3 waste>column2*1 column6>column2*1 column3>column6*4 column3>spades*1 column7>spades*1 waste>column3*1 column6>column1*5 waste>column6*1 column2>column7*3 waste>column2*1 column7>column2*4 column7>spades*1 column7>clubs*1 column6>clubs*1 stock>waste*3 waste>clubs*1 waste>diamonds*1 column2>column5*6 stock>waste*3 waste>spades*1 stock>waste*3 waste>column2*1 waste>column1*1 waste>spades*1 column7>column1*1 column7>column1*1 column7>hearts*1 column4>hearts*1 stock>waste*3 waste>column7*1 stock>waste*3 waste>stock*12 stock>waste*3 waste>diamonds*1 stock>waste*3 waste>column2*1 waste>column7*1 column4>column7*1 column4>clubs*1 column5>column3*7 column5>spades*1 column5>diamonds*1 column6>diamonds*1 column6>hearts*1 column4>hearts*1 column1>hearts*1 column1>clubs*1 column3>hearts*1 column1>hearts*1 waste>column1*1 stock>waste*3 waste>diamonds*1 column5>diamonds*1 column3>spades*1 column1>diamonds*1 column1>spades*1 column3>diamonds*1 waste>diamonds*1 waste>spades*1 waste>clubs*1 waste>hearts*1 column1>hearts*1 column5>hearts*1 column7>hearts*1 stock>waste*3 waste>clubs*1 column3>clubs*1 column1>clubs*1 column3>diamonds*1 column1>diamonds*1 waste>spades*1 column3>spades*1 column1>spades*1 column3>diamonds*1 column2>hearts*1 column2>spades*1 waste>clubs*1 column7>clubs*1 column3>clubs*1 column1>diamonds*1 column7>hearts*1',0,NULL);
INSERT INTO "findings" VALUES(9,'hand>column3*1 column1>column3*1 column5>column1*1 column5>column2*1 column5>column4*1 column5>column2*1 column5>column1*2 column5>column4*1 column1>column5*1 hand>column5*1 column2>column5*3 column3>column1*1 column2>column3*1 column4>column2*3 column4>column3*1 column4>column5*1 hand>column5*1 column4>column5*2 column4>column1*1 column2>column4*1 hand>column4*1 column1>column4*3 column2>column3*1 column1>column2*1 column1>column5*1 column3>column1*3 column3>column1*1 column3>column1*1 column3>column2*1 column3>column1*1 column3>column4*1 column1>column3*2 column1>column2*1 column1>column2*1 column3>column1*3 column5>column3*3 column5>column1*1 column3>column1*1',0,NULL);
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
	redeals_left INTEGER, 
	CONSTRAINT uq_games_id UNIQUE (id), 
	CONSTRAINT fk_games_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "games" VALUES(1,'503649ee563b9640e59cd5dd','ffed731f8148e56e1599375c','klondike',1,'{"draw":3,"passes":null,"scoring":"standard"}','TC 5S QS 8C 2D AH 3H 5H QH 4C JS 8H QC 4S JH 2S 4H QD TD 6S 2H 8D 9D 9C KS JC 8S AC 4D 6D KD KH 6H KC 5C AD 2C JD TH 9S 6C 7H 3C 7C 7D 3D TS AS 5D 7S 9H 3S','afcf48385089f58f33856d94f29bf46c','server',1798224741496372,1798224741823206,'resigned',1,0,0,NULL);
INSERT INTO "games" VALUES(2,'ffb2281c6646837dd85d1379','ffed731f8148e56e1599375c','klondike',1,'{"draw":3,"passes":null,"scoring":"standard"}','4D 8S TC AC JH TD QD 9H AH JC 6C JD 5D 7D 7S 3D 5S 2C QS 9C 9D TH 8C 5H 7H JS 6S AS 2D KH 3C 8D 4H 7C 4C 8H TS 9S 6D 2S QH 6H 5C AD 3S KS KD 4S KC 3H QC 2H','1','player',1798224741508727,1798224741783268,'playing',14,0,0,NULL);
INSERT INTO "games" VALUES(3,'93b767212efb1b561abcc841','ffed731f8148e56e1599375c','sleeping-jacks',1,'{"hard":false}','4D 8S AC AH 6C 5D 7D 7S 3D 5S 2C 8C 5H 7H 6S AS 2D 3C 8D 4H 7C 4C 8H 6D 2S 6H 5C AD 3S 4S 3H 2H','1','player',1798224741520572,1798224741807362,'won',55,55,NULL,NULL);
INSERT INTO "games" VALUES(4,'591469ef2c303518e9912bc6','ffed731f8148e56e1599375c','klondike',1,'{"draw":1,"passes":2,"scoring":"vegas"}','TD QC AH QD 6D 5D 9H 4S JC 7S 2H 8D 6H AD AC KS TS 2D 9C 3H 5H 7D 3S 9D JS JD 4D QS JH 4C 2S 7H TH 4H 3C 6C 5C 8C 3D 8S QH 8H KH 6S 9S 7C KC 5S TC 2C KD AS',' Café ♠ ','player',1798224741526969,1798224741526969,'playing',0,0,-52,1);
INSERT INTO "games" VALUES(5,'41132b604fc9fb8652359438','ffed731f8148e56e1599375c','klondike',1,'{"draw":3,"passes":null,"scoring":"standard"}','4D 8S TC AC JH TD QD 9H AH JC 6C JD 5D 7D 7S 3D 5S 2C QS 9C 9D TH 8C 5H 7H JS 6S AS 2D KH 3C 8D 4H 7C 4C 8H TS 9S 6D 2S QH 6H 5C AD 3S KS KD 4S KC 3H QC 2H',NULL,'player',1798224741540149,1798224741540149,'playing',3,3,35,NULL);
INSERT INTO "games" VALUES(6,'a6f022ddfc6a444b61ee5efa','ffed731f8148e56e1599375c','sleeping-jacks',1,'{"hard":true}','4D 8S AC AH 6C 5D 7D 7S 3D 5S 2C 8C 5H 7H 6S AS 2D 3C 8D 4H 7C 4C 8H 6D 2S 6H 5C AD 3S 4S 3H 2H',NULL,'player',1798224741553111,1798224741553111,'playing',2,2,NULL,NULL);
INSERT INTO "games" VALUES(7,'b0943cff3bc2efaf380e9987','ffed731f8148e56e1599375c','klondike',1,'{"draw":3,"passes":null,"scoring":"vegas"}','2H 3C QH JC 3D JS 5D TH KH 4H TD 5C QS AD 2S 7D 3S TC 8H 5S 3H AC KS 9H 8C 8S 5H 4C 6H 2D 7H AH 6S 4S 6D 7S TS 6C 7C 9D QC 4D 9S AS KD JH QD 2C 9C KC 8D JD','b5417f9ef5455d8171a2ea49818b7d6a','server',1798224741572289,1798224741572289,'playing',0,0,-52,NULL);
INSERT INTO "games" VALUES(8,'bbea48121c0b728e9f70771d','ffed731f8148e56e1599375c','klondike',1,'{"draw":3,"passes":null,"scoring":"standard"}','AC JS AS 4H TH 3H AH 8D JD 5C 6D 4D 5H 9H JH 3D QS 6C 2H 6S 6H 2C QD KD 3S TC 9C 2S 8H 7C 8S 2D 7D TD 3C KC 7S QC AD 4C QH 9S 4S 5S 7H KS 9D 5D KH JC TS 8C','37c0b8b4aa690faf9f15ed85daf72dd4','server',1798224741628197,1798224741628197,'playing',0,0,0,NULL);
INSERT INTO "games" VALUES(9,'66d6365c12cca396a7d07b6b','ffed731f8148e56e1599375c','sleeping-jacks',1,'{"hard":false}','7D AC 4D 8S 6C 2D AH 7C 4H 5D 4S 2S 8D 4C 5S AS 6H 7S 3H 3D 8C 2H AD 2C 6S 5C 3C 7H 6D 3S 8H 5H','decc217f056197eb1ac833e26d34e9a9','server',1798224741664052,1798224741664052,'playing',0,0,NULL,NULL);
INSERT INTO "games" VALUES(10,'e8a3b196ce7ca9c376414907','ffed731f8148e56e1599375c','sleeping-jacks',1,'{"hard":false}','4C 3C AS 5H 4S 7C 8H AD 7S 6S 8D 6D 5D 2C AC 2D 5S 7D 2S 2H 8C 3H 6H 3S 7H AH 6C 5C 4D 8S 3D 4H','e997fe6451ebcf256a86fb74d5794e2e','server',1798224741670019,1798224741670019,'playing',0,0,NULL,NULL);
INSERT INTO "games" VALUES(11,'2798099504955e0b51520dce','ffed731f8148e56e1599375c','klondike',1,'{"draw":3,"passes":null,"scoring":"standard"}','4D 8S TC AC JH TD QD 9H AH JC 6C JD 5D 7D 7S 3D 5S 2C QS 9C 9D TH 8C 5H 7H JS 6S AS 2D KH 3C 8D 4H 7C 4C 8H TS 9S 6D 2S QH 6H 5C AD 3S KS KD 4S KC 3H QC 2H','1','player',1798224741680366,1798224742648356,'won',104,104,675,NULL);
CREATE TABLE players (
	id TEXT NOT NULL, 
	token_hash TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	CONSTRAINT pk_players PRIMARY KEY (id), 
	CONSTRAINT uq_players_token_hash UNIQUE (token_hash)
);
INSERT INTO "players" VALUES('ffed731f8148e56e1599375c','5f20b9549c91944fa6c17c204ced931b5df37181999fbd72ca23362026dce39f',1798224740806879);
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
INSERT INTO "receipts" VALUES('2798099504955e0b51520dce','finish',11,'9f08c3ec53950247e59044e6b5e5efb0',97,104);
INSERT INTO "receipts" VALUES('503649ee563b9640e59cd5dd','resign',1,'601e9171affc85d96f24db06b9e56b9a',0,1);
INSERT INTO "receipts" VALUES('93b767212efb1b561abcc841','jacks-batch',3,'c411bbe5aa8ef61cff252a065ac472f9',1,55);
INSERT INTO "receipts" VALUES('93b767212efb1b561abcc841','jacks-move',3,'e52e383778be47cb372dc173ffb497b1',0,1);
INSERT INTO "receipts" VALUES('ffb2281c6646837dd85d1379','"move-quoted-key"',2,'4efa6a1a2e33bfaafe689836f1211949',5,6);
INSERT INTO "receipts" VALUES('ffb2281c6646837dd85d1379','batch',2,'b4226bab934e0aaa3cc88775d3a6504a',6,9);
INSERT INTO "receipts" VALUES('ffb2281c6646837dd85d1379','move-count',2,'f32098464ed9b3d007a5685ac7418ba5',1,2);
INSERT INTO "receipts" VALUES('ffb2281c6646837dd85d1379','move-foundation',2,'ee832cfc0f4c4c2fd6c118e89d36bcb4',0,1);
INSERT INTO "receipts" VALUES('ffb2281c6646837dd85d1379','move-no-count',2,'81e526b2ec91bd8f02db27c427209fe3',2,3);
INSERT INTO "receipts" VALUES('ffb2281c6646837dd85d1379','move-null-count',2,'4f66f0df934a0db142afc622e8e17bc1',3,4);
INSERT INTO "receipts" VALUES('ffb2281c6646837dd85d1379','move-odd-spelling',2,'cd375e996379d75f4eb53ed43a8b4a75',4,5);
INSERT INTO "receipts" VALUES('ffb2281c6646837dd85d1379','redo-no-steps',2,'199ad07a41022ed0e4a8a354c847fcca',11,12);
INSERT INTO "receipts" VALUES('ffb2281c6646837dd85d1379','redo-steps',2,'9b64cd7711651d696784edb1f4aa2051',12,13);
INSERT INTO "receipts" VALUES('ffb2281c6646837dd85d1379','restart',2,'7b1ad8a401f8243994b306093ebdd22f',13,14);
INSERT INTO "receipts" VALUES('ffb2281c6646837dd85d1379','undo-no-body',2,'bbd77c9e1e86321d997af67199e7d989',9,10);
INSERT INTO "receipts" VALUES('ffb2281c6646837dd85d1379','undo-steps',2,'785716f668351c29b760653cf0875eb9',10,11);
INSERT INTO "receipts" VALUES('ffed731f8148e56e1599375c','create-deck',5,'d67615dbdf9eeab7b92cfb3f6a8d3248',0,3);
INSERT INTO "receipts" VALUES('ffed731f8148e56e1599375c','create-jacks-deck',6,'04e652e0e56fa1e340cfe4701e44943d',0,2);
INSERT INTO "receipts" VALUES('ffed731f8148e56e1599375c','create-jacks-random-odd-spelling',10,'babf5974110369adfd83717fdf4a811b',0,0);
INSERT INTO "receipts" VALUES('ffed731f8148e56e1599375c','create-jacks-seed-number',3,'b59ea20116ce759682e86286c0c531cc',0,0);
INSERT INTO "receipts" VALUES('ffed731f8148e56e1599375c','create-jacks-winnable',9,'73c2c5ae7678af3da77a9c85999a4296',0,0);
INSERT INTO "receipts" VALUES('ffed731f8148e56e1599375c','create-nulls',7,'ba213ee9eb96fe3d2a23193a1b50840b',0,0);
INSERT INTO "receipts" VALUES('ffed731f8148e56e1599375c','create-odd-spelling',11,'b7294a11fb463cd452a3cf16fae4dadb',0,0);
INSERT INTO "receipts" VALUES('ffed731f8148e56e1599375c','create-random',1,'ae596c2327a027c9db26bc81823a8d50',0,0);
INSERT INTO "receipts" VALUES('ffed731f8148e56e1599375c','create-seed-accented',4,'d4e87359bef783eff7b642ab3da57fa2',0,0);
INSERT INTO "receipts" VALUES('ffed731f8148e56e1599375c','create-seed-text',2,'9e5bb7d7e2a6671b21b9f034320057aa',0,0);
INSERT INTO "receipts" VALUES('ffed731f8148e56e1599375c','create-winnable',8,'9cab1fb30b1060714231207a6fdd8dc7',0,0);
CREATE INDEX ix_games_player ON games (player_id, created_at, id);
CREATE INDEX ix_receipts_game ON receipts (game);
CREATE INDEX ix_games_created ON games (created_at, id);
CREATE INDEX ix_games_kind ON games (variant, status, created_at, id);
CREATE INDEX ix_games_tally ON games (variant, status, chosen_by, move_count, score);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('games',11);
COMMIT;
