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
INSERT INTO "events" VALUES(1,1,'column1>clubs*1',1798195490292050);
INSERT INTO "events" VALUES(1,2,'stock>waste*3',1798195490292050);
INSERT INTO "events" VALUES(1,3,'stock>waste*3',1798195490292050);
INSERT INTO "events" VALUES(1,4,'waste>clubs*1',1798195490292050);
INSERT INTO "events" VALUES(1,5,'waste>diamonds*1',1798195490292050);
INSERT INTO "events" VALUES(1,6,'stock>waste*3',1798195490292050);
INSERT INTO "events" VALUES(1,7,'stock>waste*3',1798195490292050);
INSERT INTO "events" VALUES(1,8,'stock>waste*3',1798195490292050);
INSERT INTO "events" VALUES(1,9,'waste>column4*1',1798195490292050);
INSERT INTO "events" VALUES(1,10,'waste>column2*1',1798195490292050);
INSERT INTO "events" VALUES(1,11,'column3>column2*1',1798195490292050);
INSERT INTO "events" VALUES(1,12,'column3>diamonds*1',1798195490292050);
INSERT INTO "events" VALUES(1,13,'stock>waste*3',1798195490292050);
INSERT INTO "events" VALUES(1,14,'waste>column6*1',1798195490292050);
INSERT INTO "events" VALUES(1,15,'stock>waste*3',1798195490292050);
INSERT INTO "events" VALUES(1,16,'waste>column4*1',1798195490292050);
INSERT INTO "events" VALUES(1,17,'waste>column2*1',1798195490292050);
INSERT INTO "events" VALUES(1,18,'column7>column1*1',1798195490292050);
INSERT INTO "events" VALUES(1,19,'column5>column2*1',1798195490292050);
INSERT INTO "events" VALUES(1,20,'column5>column6*1',1798195490292050);
INSERT INTO "events" VALUES(1,21,'stock>waste*3',1798195490292050);
INSERT INTO "events" VALUES(1,22,'waste>stock*17',1798195490292050);
INSERT INTO "events" VALUES(1,23,'stock>waste*3',1798195490292050);
INSERT INTO "events" VALUES(1,24,'stock>waste*3',1798195490292050);
INSERT INTO "events" VALUES(1,25,'stock>waste*3',1798195490292050);
INSERT INTO "events" VALUES(1,26,'waste>column5*1',1798195490292050);
INSERT INTO "events" VALUES(1,27,'column4>column5*3',1798195490292050);
INSERT INTO "events" VALUES(1,28,'column4>diamonds*1',1798195490292050);
INSERT INTO "events" VALUES(1,29,'column6>diamonds*1',1798195490292050);
INSERT INTO "events" VALUES(1,30,'stock>waste*3',1798195490292050);
INSERT INTO "events" VALUES(1,31,'waste>column1*1',1798195490292050);
INSERT INTO "events" VALUES(1,32,'waste>diamonds*1',1798195490292050);
INSERT INTO "events" VALUES(1,33,'column2>diamonds*1',1798195490292050);
INSERT INTO "events" VALUES(1,34,'column6>column2*2',1798195490292050);
INSERT INTO "events" VALUES(1,35,'column6>hearts*1',1798195490292050);
INSERT INTO "events" VALUES(1,36,'waste>hearts*1',1798195490292050);
INSERT INTO "events" VALUES(1,37,'column6>clubs*1',1798195490292050);
INSERT INTO "events" VALUES(1,38,'column4>clubs*1',1798195490292050);
INSERT INTO "events" VALUES(1,39,'column4>spades*1',1798195490292050);
INSERT INTO "events" VALUES(1,40,'waste>spades*1',1798195490292050);
INSERT INTO "events" VALUES(1,41,'column2>clubs*1',1798195490292050);
INSERT INTO "events" VALUES(1,42,'stock>waste*3',1798195490292050);
INSERT INTO "events" VALUES(1,43,'waste>spades*1',1798195490292050);
INSERT INTO "events" VALUES(1,44,'waste>hearts*1',1798195490292050);
INSERT INTO "events" VALUES(1,45,'stock>waste*2',1798195490292050);
INSERT INTO "events" VALUES(1,46,'waste>column4*1',1798195490292050);
INSERT INTO "events" VALUES(1,47,'waste>stock*9',1798195490292050);
INSERT INTO "events" VALUES(1,48,'stock>waste*3',1798195490292050);
INSERT INTO "events" VALUES(1,49,'waste>column1*1',1798195490292050);
INSERT INTO "events" VALUES(1,50,'waste>clubs*1',1798195490292050);
INSERT INTO "events" VALUES(1,51,'waste>column4*1',1798195490292050);
INSERT INTO "events" VALUES(1,52,'stock>waste*3',1798195490292050);
INSERT INTO "events" VALUES(1,53,'waste>column4*1',1798195490292050);
INSERT INTO "events" VALUES(1,54,'waste>column2*1',1798195490292050);
INSERT INTO "events" VALUES(1,55,'waste>clubs*1',1798195490292050);
INSERT INTO "events" VALUES(1,56,'column7>clubs*1',1798195490292050);
INSERT INTO "events" VALUES(1,57,'column7>column5*1',1798195490292050);
INSERT INTO "events" VALUES(1,58,'column7>clubs*1',1798195490292050);
INSERT INTO "events" VALUES(1,59,'column7>hearts*1',1798195490292050);
INSERT INTO "events" VALUES(1,60,'column6>clubs*1',1798195490292050);
INSERT INTO "events" VALUES(1,61,'column6>diamonds*1',1798195490292050);
INSERT INTO "events" VALUES(1,62,'stock>waste*3',1798195490292050);
INSERT INTO "events" VALUES(1,63,'waste>diamonds*1',1798195490292050);
INSERT INTO "events" VALUES(1,64,'waste>clubs*1',1798195490292050);
INSERT INTO "events" VALUES(1,65,'waste>spades*1',1798195490292050);
INSERT INTO "events" VALUES(1,66,'column2>spades*1',1798195490292050);
INSERT INTO "events" VALUES(1,67,'column5>hearts*1',1798195490292050);
INSERT INTO "events" VALUES(1,68,'column2>hearts*1',1798195490292050);
INSERT INTO "events" VALUES(1,69,'column5>spades*1',1798195490292050);
INSERT INTO "events" VALUES(1,70,'column2>spades*1',1798195490292050);
INSERT INTO "events" VALUES(1,71,'column5>hearts*1',1798195490292050);
INSERT INTO "events" VALUES(1,72,'column2>hearts*1',1798195490292050);
INSERT INTO "events" VALUES(1,73,'column5>spades*1',1798195490292050);
INSERT INTO "events" VALUES(1,74,'column2>spades*1',1798195490292050);
INSERT INTO "events" VALUES(1,75,'column5>hearts*1',1798195490292050);
INSERT INTO "events" VALUES(1,76,'column5>spades*1',1798195490292050);
INSERT INTO "events" VALUES(1,77,'column5>diamonds*1',1798195490292050);
INSERT INTO "events" VALUES(1,78,'column2>diamonds*1',1798195490292050);
INSERT INTO "events" VALUES(1,79,'column2>hearts*1',1798195490292050);
INSERT INTO "events" VALUES(1,80,'column1>spades*1',1798195490292050);
INSERT INTO "events" VALUES(1,81,'column3>diamonds*1',1798195490292050);
INSERT INTO "events" VALUES(1,82,'column4>hearts*1',1798195490292050);
INSERT INTO "events" VALUES(1,83,'column1>hearts*1',1798195490292050);
INSERT INTO "events" VALUES(1,84,'column4>spades*1',1798195490292050);
INSERT INTO "events" VALUES(1,85,'column5>clubs*1',1798195490292050);
INSERT INTO "events" VALUES(1,86,'column7>diamonds*1',1798195490292050);
INSERT INTO "events" VALUES(1,87,'column1>clubs*1',1798195490292050);
INSERT INTO "events" VALUES(1,88,'column4>hearts*1',1798195490292050);
INSERT INTO "events" VALUES(1,89,'column6>diamonds*1',1798195490292050);
INSERT INTO "events" VALUES(1,90,'column7>spades*1',1798195490292050);
INSERT INTO "events" VALUES(2,1,'hand>column5*1',1798195491102442);
INSERT INTO "events" VALUES(2,2,'column4>column5*1',1798195491102442);
INSERT INTO "events" VALUES(2,3,'column1>column5*1',1798195491102442);
INSERT INTO "events" VALUES(2,4,'column1>column4*1',1798195491102442);
INSERT INTO "events" VALUES(2,5,'hand>column4*1',1798195491102442);
INSERT INTO "events" VALUES(2,6,'column1>column4*1',1798195491102442);
INSERT INTO "events" VALUES(2,7,'column1>column3*1',1798195491102442);
INSERT INTO "events" VALUES(2,8,'hand>column3*1',1798195491102442);
INSERT INTO "events" VALUES(2,9,'column5>column3*2',1798195491102442);
INSERT INTO "events" VALUES(2,10,'column5>column2*1',1798195491102442);
INSERT INTO "events" VALUES(2,11,'column1>column5*1',1798195491102442);
INSERT INTO "events" VALUES(2,12,'column2>column5*1',1798195491102442);
INSERT INTO "events" VALUES(2,13,'column2>column1*1',1798195491102442);
INSERT INTO "events" VALUES(2,14,'column5>column1*1',1798195491102442);
INSERT INTO "events" VALUES(2,15,'column5>column1*2',1798195491102442);
INSERT INTO "events" VALUES(2,16,'column5>column2*1',1798195491102442);
INSERT INTO "events" VALUES(2,17,'column5>column1*1',1798195491102442);
INSERT INTO "events" VALUES(2,18,'column2>column5*2',1798195491102442);
INSERT INTO "events" VALUES(2,19,'column1>column2*3',1798195491102442);
INSERT INTO "events" VALUES(2,20,'column1>column2*1',1798195491102442);
INSERT INTO "events" VALUES(2,21,'column1>column2*2',1798195491102442);
INSERT INTO "events" VALUES(2,22,'column5>column1*3',1798195491102442);
INSERT INTO "events" VALUES(2,23,'hand>column1*1',1798195491102442);
INSERT INTO "events" VALUES(2,24,'column5>column1*1',1798195491102442);
INSERT INTO "events" VALUES(2,25,'column5>column2*1',1798195491102442);
INSERT INTO "events" VALUES(2,26,'column5>column1*1',1798195491102442);
INSERT INTO "events" VALUES(2,27,'column2>column5*3',1798195491102442);
INSERT INTO "events" VALUES(2,28,'column4>column2*1',1798195491102442);
INSERT INTO "events" VALUES(2,29,'column4>column5*1',1798195491102442);
INSERT INTO "events" VALUES(2,30,'column4>column1*2',1798195491102442);
INSERT INTO "events" VALUES(2,31,'column4>column5*1',1798195491102442);
INSERT INTO "events" VALUES(2,32,'column4>column2*1',1798195491102442);
INSERT INTO "events" VALUES(2,33,'column3>column4*2',1798195491102442);
INSERT INTO "events" VALUES(2,34,'column3>column1*1',1798195491102442);
INSERT INTO "events" VALUES(2,35,'column4>column1*3',1798195491102442);
INSERT INTO "events" VALUES(2,36,'column3>column4*2',1798195491102442);
INSERT INTO "events" VALUES(2,37,'column3>column5*1',1798195491102442);
INSERT INTO "events" VALUES(2,38,'column1>column3*3',1798195491102442);
INSERT INTO "events" VALUES(2,39,'column2>column1*2',1798195491102442);
INSERT INTO "events" VALUES(2,40,'column2>column4*1',1798195491102442);
INSERT INTO "events" VALUES(2,41,'column2>column4*1',1798195491102442);
INSERT INTO "events" VALUES(2,42,'column2>column5*1',1798195491102442);
INSERT INTO "events" VALUES(2,43,'column2>column1*1',1798195491102442);
INSERT INTO "events" VALUES(2,44,'column5>column2*3',1798195491102442);
INSERT INTO "events" VALUES(2,45,'column5>column2*1',1798195491102442);
INSERT INTO "events" VALUES(2,46,'column5>column2*3',1798195491102442);
INSERT INTO "events" VALUES(2,47,'column4>column5*1',1798195491102442);
INSERT INTO "events" VALUES(2,48,'column4>column5*1',1798195491102442);
INSERT INTO "events" VALUES(2,49,'column4>column5*3',1798195491102442);
INSERT INTO "events" VALUES(2,50,'column3>column4*1',1798195491102442);
INSERT INTO "events" VALUES(2,51,'column3>column2*1',1798195491102442);
INSERT INTO "events" VALUES(2,52,'column1>column3*3',1798195491102442);
INSERT INTO "events" VALUES(2,53,'column1>column4*1',1798195491102442);
INSERT INTO "events" VALUES(2,54,'column3>column4*1',1798195491102442);
INSERT INTO "events" VALUES(2,55,'column3>column5*1',1798195491102442);
INSERT INTO "events" VALUES(3,1,'hand>column5*1',1798195491109849);
INSERT INTO "events" VALUES(3,2,'hand>column3*1',1798195491109849);
INSERT INTO "events" VALUES(3,3,'column1>column3*1',1798195491109849);
INSERT INTO "events" VALUES(3,4,'hand>column4*1',1798195491109849);
INSERT INTO "events" VALUES(3,5,'column5>column1*1',1798195491109849);
INSERT INTO "events" VALUES(3,6,'column2>column4*1',1798195491109849);
INSERT INTO "events" VALUES(3,7,'hand>column5*1',1798195491109849);
INSERT INTO "events" VALUES(3,8,'column3>column1*1',1798195491109849);
INSERT INTO "events" VALUES(3,9,'column2>column5*1',1798195491109849);
INSERT INTO "events" VALUES(3,10,'column3>column2*1',1798195491109849);
INSERT INTO "events" VALUES(3,11,'column1>column2*1',1798195491109849);
INSERT INTO "events" VALUES(3,12,'column3>column1*1',1798195491109849);
INSERT INTO "events" VALUES(4,1,'stock>waste*3',1798195491117295);
INSERT INTO "events" VALUES(4,2,'stock>waste*3',1798195491117295);
INSERT INTO "events" VALUES(4,3,'column1>column5*1',1798195491117295);
INSERT INTO "events" VALUES(4,4,'stock>waste*3',1798195491117295);
INSERT INTO "events" VALUES(4,5,'column2>clubs*1',1798195491117295);
INSERT INTO "events" VALUES(4,6,'column4>column1*1',1798195491117295);
INSERT INTO "events" VALUES(4,7,'column3>column2*1',1798195491117295);
INSERT INTO "events" VALUES(4,8,'column2>column4*2',1798195491117295);
INSERT INTO "events" VALUES(4,9,'column1>column2*1',1798195491117295);
INSERT INTO "events" VALUES(4,10,'column4>column2*3',1798195491117295);
INSERT INTO "events" VALUES(4,11,'stock>waste*3',1798195491117295);
INSERT INTO "events" VALUES(4,12,'waste>column5*1',1798195491117295);
INSERT INTO "events" VALUES(4,13,'waste>column5*1',1798195491117295);
INSERT INTO "events" VALUES(4,14,'stock>waste*3',1798195491117295);
INSERT INTO "events" VALUES(4,15,'column2>column1*4',1798195491117295);
INSERT INTO "events" VALUES(4,16,'stock>waste*3',1798195491117295);
INSERT INTO "events" VALUES(4,17,'stock>waste*3',1798195491117295);
INSERT INTO "events" VALUES(4,18,'column1>column2*4',1798195491117295);
INSERT INTO "events" VALUES(4,19,'column2>column1*4',1798195491117295);
INSERT INTO "events" VALUES(4,20,'stock>waste*3',1798195491117295);
INSERT INTO "events" VALUES(4,21,'waste>column6*1',1798195491117295);
INSERT INTO "events" VALUES(4,22,'waste>stock*21',1798195491117295);
INSERT INTO "events" VALUES(4,23,'stock>waste*3',1798195491117295);
INSERT INTO "events" VALUES(4,24,'stock>waste*3',1798195491117295);
INSERT INTO "events" VALUES(4,25,'stock>waste*3',1798195491117295);
INSERT INTO "events" VALUES(4,26,'waste>column5*1',1798195491117295);
INSERT INTO "events" VALUES(4,27,'stock>waste*3',1798195491117295);
INSERT INTO "events" VALUES(4,28,'stock>waste*3',1798195491117295);
INSERT INTO "events" VALUES(4,29,'waste>column3*1',1798195491117295);
INSERT INTO "events" VALUES(4,30,'stock>waste*3',1798195491117295);
INSERT INTO "events" VALUES(4,31,'waste>column5*1',1798195491117295);
INSERT INTO "events" VALUES(4,32,'stock>waste*3',1798195491117295);
INSERT INTO "events" VALUES(5,1,'stock>waste*3',1798195491121757);
INSERT INTO "events" VALUES(5,2,'resign',1798195491128252);
INSERT INTO "events" VALUES(6,1,'column4>column6*1',1798195491167401);
INSERT INTO "events" VALUES(6,2,'column4>hearts*1',1798195491172969);
INSERT INTO "events" VALUES(6,3,'stock>waste*1',1798195491177062);
INSERT INTO "events" VALUES(6,4,'waste>spades*1',1798195491181367);
INSERT INTO "events" VALUES(6,5,'column5>spades*1',1798195491185580);
INSERT INTO "events" VALUES(6,6,'stock>waste*1',1798195491189650);
INSERT INTO "events" VALUES(6,7,'stock>waste*1',1798195491193583);
INSERT INTO "events" VALUES(6,8,'stock>waste*1',1798195491197580);
INSERT INTO "events" VALUES(6,9,'stock>waste*1',1798195491201755);
INSERT INTO "events" VALUES(6,10,'waste>column2*1',1798195491205934);
INSERT INTO "events" VALUES(6,11,'column5>column2*1',1798195491211824);
INSERT INTO "events" VALUES(6,12,'column6>column5*2',1798195491216845);
INSERT INTO "events" VALUES(6,13,'column6>hearts*1',1798195491222106);
INSERT INTO "events" VALUES(6,14,'column1>hearts*1',1798195491226996);
INSERT INTO "events" VALUES(6,15,'restart*14',1798195491230430);
INSERT INTO "events" VALUES(6,16,'redo*12',1798195491233832);
INSERT INTO "events" VALUES(6,17,'undo*1',1798195491238699);
INSERT INTO "events" VALUES(7,1,'column5>column1*1',1798195491262384);
INSERT INTO "events" VALUES(7,2,'column4>column5*1',1798195491267298);
INSERT INTO "events" VALUES(7,3,'column4>column2*1',1798195491271950);
INSERT INTO "events" VALUES(7,4,'hand>column2*1',1798195491276657);
INSERT INTO "events" VALUES(7,5,'column3>column2*1',1798195491281064);
INSERT INTO "events" VALUES(7,6,'column3>column4*1',1798195491285121);
INSERT INTO "events" VALUES(7,7,'hand>column4*1',1798195491289201);
INSERT INTO "events" VALUES(7,8,'column3>column4*1',1798195491293258);
INSERT INTO "events" VALUES(7,9,'column3>column1*1',1798195491297195);
INSERT INTO "events" VALUES(7,10,'column3>column5*1',1798195491301540);
INSERT INTO "events" VALUES(7,11,'column3>column4*1',1798195491305968);
INSERT INTO "events" VALUES(7,12,'column5>column3*3',1798195491310531);
INSERT INTO "events" VALUES(7,13,'hand>column3*1',1798195491315402);
INSERT INTO "events" VALUES(7,14,'column5>column3*1',1798195491320018);
INSERT INTO "events" VALUES(7,15,'restart*14',1798195491323270);
INSERT INTO "events" VALUES(7,16,'redo*12',1798195491326619);
INSERT INTO "events" VALUES(7,17,'undo*1',1798195491329915);
INSERT INTO "events" VALUES(8,1,'column7>spades*1',1798195491357771);
INSERT INTO "events" VALUES(8,2,'column3>column5*1',1798195491363213);
INSERT INTO "events" VALUES(8,3,'column3>hearts*1',1798195491368390);
INSERT INTO "events" VALUES(8,4,'column2>column3*1',1798195491373726);
INSERT INTO "events" VALUES(8,5,'column2>column3*1',1798195491378830);
INSERT INTO "events" VALUES(8,6,'stock>waste*3',1798195491384023);
INSERT INTO "events" VALUES(8,7,'waste>column1*1',1798195491388986);
INSERT INTO "events" VALUES(8,8,'waste>column2*1',1798195491393370);
INSERT INTO "events" VALUES(8,9,'column4>column2*1',1798195491398191);
INSERT INTO "events" VALUES(8,10,'stock>waste*3',1798195491402702);
INSERT INTO "events" VALUES(8,11,'stock>waste*3',1798195491407145);
INSERT INTO "events" VALUES(8,12,'stock>waste*3',1798195491412068);
INSERT INTO "events" VALUES(8,13,'waste>spades*1',1798195491417075);
INSERT INTO "events" VALUES(8,14,'waste>column4*1',1798195491421758);
INSERT INTO "events" VALUES(8,15,'restart*14',1798195491425340);
INSERT INTO "events" VALUES(8,16,'redo*12',1798195491428815);
INSERT INTO "events" VALUES(8,17,'undo*1',1798195491432492);
CREATE TABLE findings (
	game INTEGER NOT NULL, 
	win TEXT NOT NULL, 
	solved_at INTEGER NOT NULL, 
	loss TEXT, 
	CONSTRAINT pk_findings PRIMARY KEY (game), 
	CONSTRAINT fk_findings_game FOREIGN KEY(game) REFERENCES games (number) ON DELETE CASCADE
);
INSERT INTO "findings" VALUES(6,'column4>column6*1 column4>hearts*1 stock>waste*1 waste>spades*1 column5>spades*1 stock>waste*1 stock>waste*1 stock>waste*1 stock>waste*1 waste>column2*1 column5>column2*1 column6>column5*2 column6>hearts*1 column1>hearts*1 waste>column1*1 column2>column5*3 waste>column2*1 stock>waste*1 stock>waste*1 stock>waste*1 stock>waste*1 waste>clubs*1 column6>clubs*1 column5>column4*6 waste>column4*1 column6>column5*1 stock>waste*1 stock>waste*1 waste>column6*1 column7>column6*1 stock>waste*1 stock>waste*1 waste>hearts*1 column3>hearts*1 stock>waste*1 stock>waste*1 waste>diamonds*1 stock>waste*1 waste>column6*1 stock>waste*1 waste>column6*1 column5>column6*2 column5>hearts*1 column4>column5*8 stock>waste*1 waste>column4*1 column7>column4*1 column4>column3*3 waste>column4*1 stock>waste*1 stock>waste*1 stock>waste*1 waste>clubs*1 column7>clubs*1 waste>column1*1 column7>column1*1 stock>waste*1 waste>diamonds*1 stock>waste*1 waste>column3*1 stock>waste*1 waste>column7*1 waste>stock*6 stock>waste*1 stock>waste*1 waste>clubs*1 stock>waste*1 waste>diamonds*1 column2>diamonds*1 column6>column4*7 column6>diamonds*1 column4>clubs*1 column5>diamonds*1 column7>column4*1 column7>diamonds*1 column7>column1*1 column7>spades*1 waste>spades*1 column2>spades*1 column4>spades*1 column5>clubs*1 column4>hearts*1 column5>hearts*1 stock>waste*1 waste>spades*1 column4>spades*1 column3>spades*1 column4>hearts*1 column5>column3*1 column5>hearts*1 stock>waste*1 stock>waste*1 waste>clubs*1 column3>clubs*1 column4>clubs*1 column3>column5*1 column3>clubs*1 column1>column4*1 column1>hearts*1 column4>column1*2 column4>clubs*1 column5>column3*2 column5>hearts*1 column3>column5*3 column3>clubs*1 column3>diamonds*1 column1>spades*1 waste>diamonds*1 column5>diamonds*1 column5>spades*1 column1>diamonds*1 column1>spades*1 column5>diamonds*1 column5>spades*1 column1>diamonds*1 column4>hearts*1',0,NULL);
INSERT INTO "findings" VALUES(7,'column5>column1*1 column4>column5*1 column4>column2*1 hand>column2*1 column3>column2*1 column3>column4*1 hand>column4*1 column3>column4*1 column3>column1*1 column3>column5*1 column3>column4*1 column5>column3*3 hand>column3*1 column5>column3*1 column4>column5*2 column4>column1*1 column4>column1*2 column4>column3*1 column4>column5*1 column2>column4*1 column2>column5*1 column4>column5*2 column1>column4*2 column2>column1*2 column2>column4*1 column2>column3*1 hand>column4*1 column2>column4*1 column5>column2*2 column5>column2*1 column5>column2*1 column5>column4*1 column1>column5*2 column1>column5*1 column1>column5*3 column1>column4*2 column3>column1*3 column3>column1*1 column3>column1*3 column4>column3*1 column4>column3*1 column4>column3*3 column2>column4*1 column2>column4*1 column2>column4*3 column1>column2*3 column1>column2*1 column1>column2*1 column1>column5*1 column1>column3*1 column1>column4*1',0,NULL);
INSERT INTO "findings" VALUES(8,'column7>spades*1 column3>column5*1 column3>hearts*1 column2>column3*1 column2>column3*1 stock>waste*3 waste>column1*1 waste>column2*1 column4>column2*1 stock>waste*3 stock>waste*3 stock>waste*3 waste>spades*1 waste>column4*1 stock>waste*3 waste>column4*1 column1>column4*2 stock>waste*3 waste>column1*1 waste>spades*1 stock>waste*3 stock>waste*3 waste>hearts*1 waste>stock*16 stock>waste*3 stock>waste*3 stock>waste*3 waste>column1*1 column6>column1*1 stock>waste*3 stock>waste*3 waste>hearts*1 stock>waste*1 waste>stock*14 stock>waste*3 waste>hearts*1 column6>hearts*1 column5>column6*2 waste>column5*1 waste>column4*1 column7>column6*1 stock>waste*3 stock>waste*3 waste>hearts*1 column7>hearts*1 column5>column7*2 column4>column7*6 column7>column4*9 column7>column5*1 column7>column6*1 column4>column7*10 column4>clubs*1 column5>clubs*1 stock>waste*3 waste>spades*1 waste>column4*1 waste>diamonds*1 column7>diamonds*1 column7>clubs*1 column5>diamonds*1 column7>diamonds*1 column6>diamonds*1 stock>waste*2 waste>column4*1 waste>stock*6 stock>waste*3 waste>hearts*1 waste>clubs*1 column7>clubs*1 column5>clubs*1 column7>diamonds*1 waste>clubs*1 column6>column3*2 column6>clubs*1 column3>column6*3 column3>hearts*1 column6>column3*4 column6>spades*1 column3>spades*1 column7>spades*1 column3>diamonds*1 column3>spades*1 column7>diamonds*1 column7>clubs*1 column3>diamonds*1 column3>clubs*1 column7>hearts*1 column7>clubs*1 column4>clubs*1 stock>waste*3 waste>clubs*1 waste>spades*1 column5>hearts*1 column6>column2*1 column6>diamonds*1 column2>diamonds*1 column7>diamonds*1 waste>spades*1 column1>spades*1 column2>spades*1 column1>hearts*1 column1>spades*1 column4>diamonds*1 column2>hearts*1',0,NULL);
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
INSERT INTO "games" VALUES(1,'f3d77fe7f8a1a6e0bb81542f','6f800aee8e4144e5149e0969','klondike',1,'{"draw":3,"passes":3,"scoring":"vegas"}','AC TH JD AS QC KD KS TD 2D 4C 9D 7D QD 8H 3D TS TC 4H 8S 4D 3C 9C 6D AH 5H 6H 8C KC QS 6C JS 7C AD 2C 5S JH 4S 2S 9H 2H 5D 9S 7H QH JC 5C 3H 7S 6S 3S 8D KH','5','player',1798195490292050,1798195490292050,'won',90,90,208,0);
INSERT INTO "games" VALUES(2,'208b56fc373bb814b50cbeb2','6f800aee8e4144e5149e0969','sleeping-jacks',1,'{"hard":false}','4D 8S AC AH 6C 5D 7D 7S 3D 5S 2C 8C 5H 7H 6S AS 2D 3C 8D 4H 7C 4C 8H 6D 2S 6H 5C AD 3S 4S 3H 2H','1','player',1798195491102442,1798195491102442,'won',55,55,NULL,NULL);
INSERT INTO "games" VALUES(3,'b5a69c252bca20b7143c0651','6f800aee8e4144e5149e0969','sleeping-jacks',1,'{"hard":false}','4D 8S AC AH 6C 5D 7D 7S 3D 5S 2C 8C 5H 7H 6S AS 2D 3C 8D 4H 7C 4C 8H 6D 2S 6H 5C AD 3S 4S 3H 2H','1','player',1798195491109849,1798195491109849,'lost',12,12,NULL,NULL);
INSERT INTO "games" VALUES(4,'21d672ebf8905db497da72f2','6f800aee8e4144e5149e0969','klondike',1,'{"draw":3,"passes":2,"scoring":"standard"}','6D JS 6S 6H 3H 3C AH AC QS 9H KS 8D 9S TH QD 8C JC 4S KC 2C AD 7C 7S TS 4D 3D TD QC QH 5S 5D 4C 2H 8H 8S 5H 3S TC 4H 5C AS 6C 7H JD JH 9D 9C 2D KH KD 7D 2S','3','player',1798195491117295,1798195491117295,'lost',32,32,60,0);
INSERT INTO "games" VALUES(5,'9e0cb0b7d405a64908a6030b','6f800aee8e4144e5149e0969','klondike',1,'{"draw":3,"passes":null,"scoring":"standard"}','9C TH 6C TC 2S JH 4H 2C 6D QC JD 6H 7S 7D 8H JC 9S QD 2H JS 3H TS AC 7C QH KH 2D 8C 9H 4C 5H 3S QS 9D TD 6S KD 8D 4D 8S AS 5C 7H 3D 3C 5S 4S KS KC AD 5D AH','é ♥','player',1798195491121757,1798195491128252,'resigned',2,1,0,NULL);
INSERT INTO "games" VALUES(6,'18dc115b6ce3b994de49cef7','6f800aee8e4144e5149e0969','klondike',1,'{"draw":1,"passes":5,"scoring":"standard"}','3H 5S 8D QD 6H 5D 3S 9C KC KS 7H QC TS 5H AH QH 6C 7D TH 7C 2C JH 2S 2H 4C JS TD TC AS 4S 4D KD 8H 5C 3D 6D AC 7S JD 9D 4H KH AD 9H 8S JC 8C QS 3C 2D 9S 6S','3040caff258f2e20ca7d61ca66a408f4','server',1798195491156818,1798195491238699,'playing',17,11,55,4);
INSERT INTO "games" VALUES(7,'4bc244fe403500f46fb28f36','6f800aee8e4144e5149e0969','sleeping-jacks',1,'{"hard":true}','8H 2S 3C 8S 6S 5D 8D 2C 3H 6C 4S AS 4H 7D AC 7S 7H 3S 5H 3D AH 5S 5C 6H 7C AD 6D 8C 2H 2D 4C 4D','fd400389f4b449d70a263f808c7947a2','server',1798195491242379,1798195491329915,'playing',17,11,NULL,NULL);
INSERT INTO "games" VALUES(8,'83d0fdd928c220b593f8bfa2','6f800aee8e4144e5149e0969','klondike',1,'{"draw":3,"passes":null,"scoring":"standard"}','4D 8S TC AC JH TD QD 9H AH JC 6C JD 5D 7D 7S 3D 5S 2C QS 9C 9D TH 8C 5H 7H JS 6S AS 2D KH 3C 8D 4H 7C 4C 8H TS 9S 6D 2S QH 6H 5C AD 3S KS KD 4S KC 3H QC 2H',NULL,'player',1798195491333099,1798195491432492,'playing',17,11,55,NULL);
CREATE TABLE players (
	id TEXT NOT NULL, 
	token_hash TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	CONSTRAINT pk_players PRIMARY KEY (id), 
	CONSTRAINT uq_players_token_hash UNIQUE (token_hash)
);
INSERT INTO "players" VALUES('6f800aee8e4144e5149e0969','5f20b9549c91944fa6c17c204ced931b5df37181999fbd72ca23362026dce39f',1798195490278346);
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
INSERT INTO "receipts" VALUES('18dc115b6ce3b994de49cef7','last',6,'bbd77c9e1e86321d997af67199e7d989',16,17);
INSERT INTO "receipts" VALUES('4bc244fe403500f46fb28f36','last',7,'bbd77c9e1e86321d997af67199e7d989',16,17);
INSERT INTO "receipts" VALUES('83d0fdd928c220b593f8bfa2','last',8,'bbd77c9e1e86321d997af67199e7d989',16,17);
CREATE INDEX ix_games_player ON games (player_id, created_at, id);
CREATE INDEX ix_receipts_game ON receipts (game);
CREATE INDEX ix_games_created ON games (created_at, id);
CREATE INDEX ix_games_kind ON games (variant, status, created_at, id);
CREATE INDEX ix_games_tally ON games (variant, status, chosen_by, move_count, score);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('games',8);
COMMIT;
