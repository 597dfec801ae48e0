// Wins a seeded deal of each named game by following hints, through a client from openapi-generator.
package main

import (
	"context"
	"fmt"
	"net/http"
	"os"
	"strings"

	"play/solitaire"
)

func must[Reply any](reply Reply, _ *http.Response, err error) Reply {
	if refusal, ok := err.(*solitaire.GenericOpenAPIError); ok {
		panic(refusal.Error() + string(refusal.Body()))
	} else if err != nil {
		panic(err)
	}
	return reply
}

func main() {
	config := solitaire.NewConfiguration()
	config.Servers[0].URL = os.Args[1]
	api := solitaire.NewAPIClient(config)
	offer := must(api.ServiceAPI.ListVariants(context.Background()).Execute())

	options := map[string]solitaire.Options{"klondike": {Draw: solitaire.PtrInt32(1)}}
	for _, variant := range offer.Items {
		if !strings.Contains(strings.Join(os.Args[2:], " "), variant.Id) {
			continue
		}
		wanted := solitaire.NewGameRequest(variant.Id)
		wanted.SetSeed("1")
		wanted.SetOptions(options[variant.Id])
		game := must(api.GamesAPI.CreateGame(context.Background()).GameRequest(*wanted).Execute())
		player := context.WithValue(context.Background(), solitaire.ContextAccessToken, *game.Token)

		for game.Status != "won" {
			hint := must(api.HintsAPI.GetHint(player, game.Id).Mode(offer.HintModes[0]).Execute())
			hinted := hint.GetMove()
			move := solitaire.NewMoveRequest(hinted.From, hinted.To)
			move.SetCount(hinted.Count)
			game = must(api.MovesAPI.MakeMove(player, game.Id).MoveRequest(*move).Execute())
		}
		fmt.Println(game.Variant, "seed", game.GetSeed(), game.Status)
	}
}
