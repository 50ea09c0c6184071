module github.com/epitome/epitome/internal/tools/peers/prose

go 1.26.0

require (
	github.com/jdkato/prose/v3 v3.3.1
	github.com/epitome/epitome v0.0.0
)

require gopkg.in/neurosnap/sentences.v1 v1.0.6 // indirect

replace github.com/epitome/epitome => ../../../..
