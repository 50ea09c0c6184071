package load_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/annotate/load"
)

var captions = map[string][2]string{
	"cues join into sentences": {"1\n00:00:01,000 --> 00:00:03,500\nIt closed because Dr.\n\n2\n00:00:03,600 --> 00:00:06,000\nRuiz found <i>a crack</i>. Repairs\ntake\n \n" +
		"3\n01:00:06,500 --> 01:00:09,000\n{\\an8}a month.\n4\n01:00:09,000 --> 01:00:10,000\n[Music]\n\n5\n01:00:10,000 --> 01:00:11,000\n1984\n",
		"turn@0:01{It closed because Dr. Ruiz found a crack.}¶turn@0:03{Repairs take a month.}¶turn@1:00:10{1984}"},
	"Zoom": {"WEBVTT\n\n1\n00:00:02.100 --> 00:00:06.300\nAna Ruiz: We moved it\n\n2\n00:00:06.400 --> 00:00:06.800\nAna Ruiz: to June.\n\n3\n00:00:06.900 --> 00:00:09.000\nben's iPad (2): okay\n",
		"turn@0:02{«Ana Ruiz»: We moved it to June.}¶turn@0:06{«ben's iPad (2)»: okay}"},
	"Teams": {"WEBVTT\n\nNOTE A note.\n\nab/12-0\n00:02.100 --> 00:06.300 align:start\n<v Ruiz, Ana>R&amp;D is\nlate.</v> <v.loud Ben>Is x <y> 3?\n\nNOTE\nMore.\n\nab/13-0\n00:07.000 --> 00:08.000\nNobody knows.\n",
		"turn@0:02{«Ruiz, Ana»: R&D is late.}¶turn@0:02{«Ben»: Is x <y> 3?}¶turn@0:07{Nobody knows.}"},
	"rolling": {"WEBVTT\nKind: captions\n\n00:00.000 --> 00:02.000\n \nthe<00:00:00.500><c> dam</c>\n\n00:02.000 --> 00:02.010\nthe dam\n \n\n" +
		"00:02.010 --> 00:04.000\nthe dam\nheld<c> all</c>\n\n00:04.000 --> 00:05.000\nheld all night\n\n00:09.000 --> 00:10.000\nwe left\n",
		"turn@0:00{the dam held all night}¶turn@0:09{we left}"},
	"a line that is said twice": {"00:01.000 --> 00:02.000\nNo.\n\n00:02.000 --> 00:03.000\nNo.\n", "turn@0:01{No.}¶turn@0:02{No.}"},
	"a change of speaker": {"00:01.000 --> 00:02.000\n>> ANA: I will\n\n00:02.000 --> 00:03.000\nsign\n>> not today\n\n00:03.000 --> 00:04.000\n- Why?\n-Rain, at\n-5 degrees.\n",
		"turn@0:01{«ANA»: I will sign}¶turn@0:02{not today}¶turn@0:03{Why?}¶turn@0:03{Rain, at -5 degrees.}"},
}

func TestCaptions(t *testing.T) {
	for what, c := range captions {
		for _, name := range []string{"a.vtt", "a.txt", ""} {
			assert.Equal(t, []string{c[1]}, sketches(read(t, name, c[0])), what)
		}
	}
}

func TestCaptionsThatCannotBeReadAreRefused(t *testing.T) {
	require.ErrorIs(t, failure(load.Loader{}, "a.srt", "Rain fell."), load.ErrMalformed)
	require.ErrorContains(t, failure(load.Loader{}, "a.srt", "1\n00:00:01,000 --> 00:00:02,000\nRain.\n\n2\n00:00:0x --> 00:00\nSnow."), "line 6")
	require.ErrorIs(t, failure(load.Loader{}, "a.srt", "1\n00:00:01,000 --> 00:00:02,000\n[Music]"), load.ErrFormat)
}
