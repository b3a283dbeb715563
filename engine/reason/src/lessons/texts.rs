//! What each technique is, in a few sentences.

use crate::catalogue::Technique;
use crate::prose::Phrase;

/// The lesson of a technique; `None` for the events of a search.
pub(super) fn text(technique: Technique) -> Option<Phrase> {
    use Technique::*;
    let (en, pt_br) = match technique {
        FullHouse => (
            "A row, column or box with one empty cell lacks just one digit. That digit goes there. Check the fullest houses first.",
            "Uma linha, coluna ou bloco com uma só casa vazia tem um só dígito faltando. Esse dígito vai nessa casa. Confira primeiro os grupos mais cheios.",
        ),
        HiddenSingle => (
            "Every house needs every digit. Pick a digit and cross out the cells that already see that digit. If a house has only one cell left, the digit goes there, whatever else that cell could hold.",
            "Todo grupo precisa de todos os dígitos. Escolha um dígito e risque as casas que já veem esse dígito. Se sobrar uma só casa em um grupo, o dígito vai ali, não importa o que mais caberia nessa casa.",
        ),
        NakedSingle => (
            "Pick a cell and count off the digits in the same row, column and box. If only one digit is left, that digit goes in the cell.",
            "Escolha uma casa e descarte os dígitos da mesma linha, coluna e bloco. Se sobrar um só dígito, esse dígito vai na casa.",
        ),
        Pointing => (
            "Sometimes all the places for a digit in a box lie in one row or column. One of those places holds the digit, so the rest of that row or column cannot.",
            "Às vezes, todos os lugares de um dígito em um bloco ficam na mesma linha ou coluna. Um desses lugares terá o dígito, então o resto dessa linha ou coluna perde o candidato.",
        ),
        Claiming => (
            "Sometimes all the places for a digit in a row or column lie in one box. One of those places holds the digit, so the rest of that box cannot.",
            "Às vezes, todos os lugares de um dígito em uma linha ou coluna ficam no mesmo bloco. Um desses lugares terá o dígito, então o resto desse bloco perde o candidato.",
        ),
        NakedPair => (
            "When two cells of a house have the same two candidates, and no others, one cell takes each digit. No other cell of the house can have either digit.",
            "Quando duas casas de um grupo têm os mesmos dois candidatos, e nenhum outro, cada casa fica com um dos dígitos. Nenhuma outra casa do grupo pode ter esses dois dígitos.",
        ),
        XWing => (
            "Look for two rows in which a digit fits only in the same two columns. The digit takes two opposite corners of that rectangle, one in each column, so the rest of both columns loses the digit. Rows and columns can swap parts.",
            "Procure duas linhas em que um dígito só cabe nas mesmas duas colunas. O dígito ocupa dois cantos opostos desse retângulo, um em cada coluna, então o resto das duas colunas perde o candidato. Linhas e colunas podem trocar de papel.",
        ),
        HiddenPair => (
            "When two digits fit only in the same two cells of a house, those digits fill those cells. Every other candidate of the two cells can go.",
            "Quando dois dígitos só cabem nas mesmas duas casas de um grupo, esses dígitos ocupam essas casas. Todos os outros candidatos das duas casas podem sair.",
        ),
        NakedTriple => (
            "When three cells of a house have only three digits in all, each digit goes in one of those cells, even if no cell shows all three. The other cells of the house lose those digits.",
            "Quando três casas de um grupo só têm três dígitos ao todo, cada dígito fica em uma dessas casas, mesmo que nenhuma mostre os três. As outras casas do grupo perdem esses dígitos.",
        ),
        Swordfish => (
            "A Swordfish is an X-Wing on three lines. If a digit's places in three rows all lie in three columns, those rows use up the digit in those columns. A row may have just two of the three places.",
            "O Swordfish é um X-Wing de três linhas. Se os lugares de um dígito em três linhas ficam todos em três colunas, essas linhas esgotam o dígito nessas colunas. Uma linha pode ter só dois dos três lugares.",
        ),
        HiddenTriple => (
            "When three digits fit only in the same three cells of a house, those digits fill those cells, even if no digit fits in all three. The other candidates of those cells can go.",
            "Quando três dígitos só cabem nas mesmas três casas de um grupo, esses dígitos ocupam essas casas, mesmo que nenhum caiba nas três. Os outros candidatos dessas casas podem sair.",
        ),
        Skyscraper => (
            "Find two parallel lines with two places each for a digit, one pair of ends side by side. Those two ends cannot both hold the digit, so one of the far ends does. A cell that sees both far ends loses the digit.",
            "Ache duas linhas ou duas colunas com dois lugares cada para um dígito, e com um par de pontas alinhado. Essas duas pontas não podem ter o dígito ao mesmo tempo, então o dígito fica em uma das outras duas. Uma casa que vê essas outras duas pontas perde o candidato.",
        ),
        TwoStringKite => (
            "A row and a column each have two places for a digit, and one end of each lies in the same box. The two ends in the box cannot both hold the digit, so one of the loose ends does. The cell that sees both loose ends loses the digit.",
            "Uma linha e uma coluna têm dois lugares cada para um dígito, e uma ponta de cada fica no mesmo bloco. As duas pontas do bloco não podem ter o dígito ao mesmo tempo, então o dígito fica em uma das pontas soltas. A casa que vê as duas pontas soltas perde o candidato.",
        ),
        TurbotFish => (
            "Take any two houses with two places each for a digit, where a place in one house sees a place in the other. At least one of the two remaining places holds the digit, so a cell that sees both loses the digit.",
            "Pegue dois grupos com dois lugares cada para um dígito, em que um lugar de um grupo vê um lugar do outro. Pelo menos um dos dois lugares restantes tem o dígito, então uma casa que vê os dois perde o candidato.",
        ),
        XyWing => (
            "A pivot cell is X or Y. The pivot sees one cell that is X or Z and another that is Y or Z. Whichever digit the pivot holds, one of those two cells becomes Z, so a cell that sees both cannot be Z.",
            "Uma casa, o pivô, é X ou Y. O pivô vê uma casa que é X ou Z e outra que é Y ou Z. Seja qual for o dígito do pivô, uma dessas duas casas vira Z, então uma casa que vê as duas não pode ser Z.",
        ),
        EmptyRectangle => (
            "In some box, a digit's places all lie on one row and one column, so the digit is in that row or that column. Find a line with two places for the digit, one of which is on that row. The cell that sees the other place and lies on that column loses the digit. Rows and columns can swap parts.",
            "Em um bloco, os lugares de um dígito ficam todos em uma linha e uma coluna, então o dígito está nessa linha ou nessa coluna. Ache um grupo com dois lugares para o dígito, um dos quais nessa linha. A casa que vê o outro lugar e fica nessa coluna perde o candidato. Linhas e colunas podem trocar de papel.",
        ),
        FinnedXWing => (
            "This would be an X-Wing but for an extra place or two in one box: the fin. Either the fin holds the digit or the X-Wing is real. So a cell loses the digit if the X-Wing would clear that cell and the cell also sees the fin.",
            "Seria um X-Wing se não fossem um ou dois lugares a mais em um bloco: a barbatana. Ou a barbatana tem o dígito, ou o X-Wing vale. Assim, perde o candidato a casa que o X-Wing limparia e que também vê a barbatana.",
        ),
        SashimiXWing => (
            "A finned X-Wing still works when the corner beside the fin is missing. Either the fin holds the digit, or the remaining corners act as an X-Wing. So a cell loses the digit if the X-Wing would clear that cell and the cell also sees the fin.",
            "Um X-Wing com barbatana funciona mesmo sem o canto ao lado da barbatana. Ou a barbatana tem o dígito, ou os cantos restantes agem como um X-Wing. Assim, perde o candidato a casa que o X-Wing limparia e que também vê a barbatana.",
        ),
        XyzWing => (
            "A pivot cell is X, Y or Z. The pivot sees one cell that is X or Z and another that is Y or Z. One of the three cells must be Z, so a cell that sees all three cannot be Z.",
            "Uma casa, o pivô, é X, Y ou Z. O pivô vê uma casa que é X ou Z e outra que é Y ou Z. Uma das três casas precisa ser Z, então uma casa que vê as três não pode ser Z.",
        ),
        WWing => (
            "Two cells that share no house are each X or Y. If both were X, some house would have no place left for an X. So one of the two cells is Y, and a cell that sees both cannot be Y.",
            "Duas casas sem grupo em comum são, cada uma, X ou Y. Se as duas fossem X, algum grupo ficaria sem lugar para o X. Então uma das duas casas é Y, e uma casa que vê as duas não pode ser Y.",
        ),
        UniqueRectangle => (
            "Four empty cells on two rows, two columns and two boxes cannot end up with only two digits: swapping the two digits would give a second solution. In a puzzle with one solution, some other candidate of the four cells must be true.",
            "Quatro casas vazias em duas linhas, duas colunas e dois blocos não podem terminar com só dois dígitos: trocar um dígito pelo outro daria uma segunda solução. Em um jogo de solução única, algum outro candidato das quatro casas precisa ser verdadeiro.",
        ),
        HiddenRectangle => (
            "Start from a corner of a rectangle that is only X or Y, and look at the opposite corner. If X fits only inside the rectangle in that corner's row and column, a Y in that corner would force a pattern with two solutions. So the opposite corner is not Y.",
            "Parta de um canto de um retângulo que só pode ser X ou Y, e olhe para o canto oposto. Se, na linha e na coluna desse canto, o X só cabe dentro do retângulo, um Y ali forçaria um padrão com duas soluções. Então o canto oposto não é Y.",
        ),
        AvoidableRectangle => (
            "Digits that you placed yourself can also form a rectangle whose two digits could swap, as long as no corner is a given. A puzzle with one solution never has such a rectangle, so the candidate that would complete one is false.",
            "Os dígitos que você mesmo colocou também podem formar um retângulo em que dois dígitos trocariam de lugar, desde que nenhum canto seja uma pista. Um jogo de solução única nunca tem um retângulo assim, então o candidato que completaria o retângulo é falso.",
        ),
        UniqueLoop => (
            "A unique rectangle can stretch to a loop of six or more cells, two in each house on the way. If those cells held only the two common digits, the digits could be swapped all the way around, so some extra candidate is true.",
            "Um retângulo único pode se esticar em um laço de seis ou mais casas, duas em cada grupo do caminho. Se essas casas só tivessem os dois dígitos comuns, daria para trocar um pelo outro na volta toda, então algum candidato extra é verdadeiro.",
        ),
        NakedQuad => (
            "When four cells of a house have only four digits in all, each digit goes in one of those cells. The other cells of the house lose those digits.",
            "Quando quatro casas de um grupo só têm quatro dígitos ao todo, cada dígito fica em uma dessas casas. As outras casas do grupo perdem esses dígitos.",
        ),
        RemotePair => (
            "Along a path of cells that all have the same two candidates, each cell seeing the next, the two digits alternate. The ends of a path of four, six or more cells hold one digit each, so a cell that sees both ends loses both digits.",
            "Em um caminho de casas com os mesmos dois candidatos, cada casa vendo a seguinte, os dois dígitos se alternam. As pontas de um caminho de quatro, seis ou mais casas têm um dígito cada, então uma casa que vê as duas pontas perde os dois candidatos.",
        ),
        Jellyfish => (
            "A Jellyfish is an X-Wing on four lines. If a digit's places in four rows all lie in four columns, those rows use up the digit in those columns. Rows and columns can swap parts.",
            "O Jellyfish é um X-Wing de quatro linhas. Se os lugares de um dígito em quatro linhas ficam todos em quatro colunas, essas linhas esgotam o dígito nessas colunas. Linhas e colunas podem trocar de papel.",
        ),
        HiddenQuad => (
            "When four digits fit only in the same four cells of a house, those digits fill those cells, and the other candidates there can go. Look in houses that are still nearly empty.",
            "Quando quatro dígitos só cabem nas mesmas quatro casas de um grupo, esses dígitos ocupam essas casas, e os outros candidatos dali podem sair. Procure em grupos ainda quase vazios.",
        ),
        SimpleColoring => (
            "Pick a digit. Wherever a house has two places for the digit, give the two cells opposite colors, and spread out from there. One color is all true and the other all false. A cell that sees both colors loses the digit, and a color with two cells in one house is false.",
            "Escolha um dígito. Onde um grupo tiver dois lugares para o dígito, dê cores opostas às duas casas, e vá espalhando. Uma cor é toda verdadeira e a outra toda falsa. Uma casa que vê as duas cores perde o candidato, e uma cor com duas casas no mesmo grupo é falsa.",
        ),
        FinnedSwordfish => (
            "This would be a Swordfish but for a fin: extra places in one box. Either the fin holds the digit or the Swordfish is real. So a cell loses the digit if the Swordfish would clear that cell and the cell also sees the fin.",
            "Seria um Swordfish se não fosse uma barbatana: lugares a mais em um bloco. Ou a barbatana tem o dígito, ou o Swordfish vale. Assim, perde o candidato a casa que o Swordfish limparia e que também vê a barbatana.",
        ),
        SashimiSwordfish => (
            "Without the fin, one line of this finned Swordfish would have a single place left. Still, either the fin holds the digit or the Swordfish is real. So a cell loses the digit if the Swordfish would clear that cell and the cell also sees the fin.",
            "Sem a barbatana, uma linha deste Swordfish ficaria com um só lugar. Ainda assim, ou a barbatana tem o dígito, ou o Swordfish vale. Assim, perde o candidato a casa que o Swordfish limparia e que também vê a barbatana.",
        ),
        WxyzWing => (
            "Three cells of a house have four digits in all, X and Z included. A fourth cell is X or Z, and sees every X of the three. If the fourth cell is X, the three cells have only three digits left, so one of the three is Z. Either way, a cell that sees every Z of the four cannot be Z.",
            "Três casas de um grupo têm quatro dígitos ao todo, incluindo X e Z. Uma quarta casa é X ou Z, e vê todos os X das três. Se a quarta casa for X, restam só três dígitos para as três casas, então uma das três é Z. Nos dois casos, uma casa que vê todos os Z das quatro não pode ser Z.",
        ),
        Bug => (
            "If every empty cell had two candidates, and every candidate two places in each house, the puzzle would have two solutions or none. When just a few extra candidates prevent that pattern, one of the extra candidates is true.",
            "BUG é a sigla de bivalue universal grave. Se toda casa vazia tivesse dois candidatos, e todo candidato dois lugares em cada grupo, o jogo teria duas soluções ou nenhuma. Quando só alguns candidatos extras impedem esse padrão, um dos candidatos extras é verdadeiro.",
        ),
        MultiColoring => (
            "Color two separate networks of one digit, with a different pair of colors for each. If a color of one network sees a color of the other, those two colors are not both true, so one of the two opposite colors is true. A cell that sees both opposite colors loses the digit.",
            "Pinte duas redes separadas de um dígito, com um par de cores diferente para cada. Se uma cor de uma rede vê uma cor da outra, essas duas cores não são ambas verdadeiras, então uma das duas cores opostas é verdadeira. Uma casa que vê as duas cores opostas perde o candidato.",
        ),
        FinnedJellyfish => (
            "This would be a Jellyfish but for a fin: extra places in one box. Either the fin holds the digit or the Jellyfish is real. So a cell loses the digit if the Jellyfish would clear that cell and the cell also sees the fin.",
            "Seria um Jellyfish se não fosse uma barbatana: lugares a mais em um bloco. Ou a barbatana tem o dígito, ou o Jellyfish vale. Assim, perde o candidato a casa que o Jellyfish limparia e que também vê a barbatana.",
        ),
        SashimiJellyfish => (
            "Without the fin, one line of this finned Jellyfish would have a single place left. Still, either the fin holds the digit or the Jellyfish is real. So a cell loses the digit if the Jellyfish would clear that cell and the cell also sees the fin.",
            "Sem a barbatana, uma linha deste Jellyfish ficaria com um só lugar. Ainda assim, ou a barbatana tem o dígito, ou o Jellyfish vale. Assim, perde o candidato a casa que o Jellyfish limparia e que também vê a barbatana.",
        ),
        SueDeCoq => (
            "Where a box meets a line, two cells have four digits in all. A cell elsewhere in the line has just two of those digits, and a cell elsewhere in the box has the other two. That makes four cells for four digits, none of which can repeat, so all four are used. The rest of the line loses the first pair, and the rest of the box the second. Larger sets work alike.",
            "Onde um bloco cruza uma linha ou coluna, duas casas têm quatro dígitos ao todo. Outra casa da linha só tem dois desses dígitos, e outra casa do bloco, os outros dois. São quatro casas para quatro dígitos que não podem se repetir, então os quatro são usados. O resto da linha perde o primeiro par, e o resto do bloco, o segundo. Conjuntos maiores funcionam do mesmo modo.",
        ),
        VwxyzWing => (
            "This is a WXYZ-Wing one size up: four cells of a house have five digits, and another cell, which is X or Z, sees every X of the four. If that cell is X, one of the four must be Z. So a cell that sees every Z of all five cells cannot be Z.",
            "É um WXYZ-Wing um tamanho acima: quatro casas de um grupo têm cinco dígitos, e outra casa, que é X ou Z, vê todos os X das quatro. Se essa casa for X, uma das quatro precisa ser Z. Assim, uma casa que vê todos os Z das cinco casas não pode ser Z.",
        ),
        AlignedPairExclusion => (
            "List the ways to fill two cells together. Cross out the ways that repeat a digit, or that take both candidates from a third cell that sees the two. A candidate that is in none of the remaining ways is false.",
            "Liste as formas de preencher duas casas juntas. Risque as formas que repetem um dígito ou que tiram os dois candidatos de uma terceira casa que vê as duas. Um candidato que não aparece em nenhuma das formas restantes é falso.",
        ),
        XChain => (
            "Two places of a digit are strongly linked when a house has no other: if one is false, the other is true. Join such pairs end to end, each seeing the next. One end of the whole chain holds the digit, so a cell that sees both ends loses the digit.",
            "Dois lugares de um dígito têm uma ligação forte quando são os únicos de um grupo: se um é falso, o outro é verdadeiro. Emende esses pares, cada um vendo o seguinte. Uma ponta da cadeia tem o dígito, então uma casa que vê as duas pontas perde o candidato.",
        ),
        XyChain => (
            "Follow cells with two candidates like falling dominoes. If the first cell is not Z, the first cell takes the other digit, which forces the next cell, and so on. If the last cell comes out as Z, one of the two ends is Z, and a cell that sees both ends cannot be Z.",
            "Siga casas de dois candidatos como dominós caindo. Se a primeira casa não é Z, fica com o outro dígito, o que força a casa seguinte, e assim por diante. Se a última casa der Z, uma das duas pontas é Z, e uma casa que vê as duas pontas não pode ser Z.",
        ),
        UvwxyzWing => (
            "This is a WXYZ-Wing two sizes up: five cells of a house have six digits, and another cell, which is X or Z, sees every X of the five. If that cell is X, one of the five must be Z. So a cell that sees every Z of all six cells cannot be Z.",
            "É um WXYZ-Wing dois tamanhos acima: cinco casas de um grupo têm seis dígitos, e outra casa, que é X ou Z, vê todos os X das cinco. Se essa casa for X, uma das cinco precisa ser Z. Assim, uma casa que vê todos os Z das seis casas não pode ser Z.",
        ),
        Aic => (
            "A strong link says that if one candidate is false, another is true: the last two of a cell, or of a digit in a house. A weak link says that two candidates cannot both be true. In a chain of strong and weak links in turn, strong at both ends, one end is true, so a candidate that each end rules out can go. If the chain closes into a loop, the same holds for the two sides of every weak link.",
            "Uma ligação forte diz que, se um candidato é falso, outro é verdadeiro: os dois últimos de uma casa, ou de um dígito em um grupo. Uma ligação fraca diz que dois candidatos não podem ser ambos verdadeiros. Em uma cadeia que alterna ligações fortes e fracas, com fortes nas pontas, uma ponta é verdadeira, então pode sair o candidato que as duas pontas excluem. Se a cadeia fechar um laço, o mesmo vale para os dois lados de cada ligação fraca.",
        ),
        GroupedAic => (
            "A chain may treat the places of a digit where a box meets a line as one claim: the digit is somewhere in this group. The claim is false when a cell that sees the whole group holds the digit. When the claim is true, every cell that sees the whole group loses the digit.",
            "Uma cadeia pode tratar os lugares de um dígito no cruzamento de um bloco com uma linha ou coluna como uma só afirmação: o dígito está em um desses lugares. A afirmação é falsa quando uma casa que vê todos esses lugares tem o dígito. Quando a afirmação é verdadeira, toda casa que vê todos esses lugares perde o candidato.",
        ),
        TuvwxyzWing => (
            "The largest wing: six cells of a house have seven digits, and another cell, which is X or Z, sees every X of the six. If that cell is X, one of the six must be Z. So a cell that sees every Z of all seven cells cannot be Z.",
            "O maior dos wings: seis casas de um grupo têm sete dígitos, e outra casa, que é X ou Z, vê todos os X das seis. Se essa casa for X, uma das seis precisa ser Z. Assim, uma casa que vê todos os Z das sete casas não pode ser Z.",
        ),
        AlignedTripletExclusion => (
            "List the ways to fill three cells together. Cross out the ways that repeat a digit, or that leave no candidate in a cell that sees all three. A candidate that is in none of the remaining ways is false.",
            "Liste as formas de preencher três casas juntas. Risque as formas que repetem um dígito ou que deixam sem candidatos uma casa que vê as três. Um candidato que não aparece em nenhuma das formas restantes é falso.",
        ),
        AlsXz => (
            "An almost locked set (ALS) is some cells of a house with one digit more than cells: take one digit away and all the others are used. Find two such sets that both have X and Z, where every X of one sees every X of the other. One set goes without X, and so holds a Z. A cell that sees every Z of both sets cannot be Z.",
            "Um conjunto quase fechado (ALS) é formado por casas de um grupo com um dígito a mais do que casas: tire um dígito e todos os outros são usados. Ache dois desses conjuntos que tenham X e Z, em que cada X de um vê cada X do outro. Um dos conjuntos fica sem X, e por isso tem um Z. Uma casa que vê todos os Z dos dois conjuntos não pode ser Z.",
        ),
        Nishio => (
            "Suppose a digit goes in one cell, and follow that digit alone: cross the digit out of the cells that see one, and place the digit wherever a house has one place left. If some house ends up with no place for the digit, the supposition was false.",
            "Suponha que um dígito vá em uma casa e acompanhe só esse dígito: risque o dígito das casas que veem um igual, e coloque o dígito onde sobrar um só lugar em um grupo. Se algum grupo ficar sem lugar para o dígito, a suposição era falsa.",
        ),
        AlsXyWing => (
            "This is an XY-Wing made of almost locked sets: cells of a house with one digit to spare. The middle set holds X or Y, and so takes that digit from one of the outer sets, which must then hold a Z. A cell that sees every Z of both outer sets cannot be Z.",
            "É um XY-Wing feito de conjuntos quase fechados: casas de um grupo com um dígito de sobra. O conjunto do meio tem X ou Y, e assim tira esse dígito de um dos conjuntos das pontas, que então precisa ter um Z. Uma casa que vê todos os Z das duas pontas não pode ser Z.",
        ),
        CellForcingChain => (
            "Pick a cell, and follow a chain from each candidate of that cell in turn. One of those candidates is true, so a candidate that every chain rules out is false.",
            "Escolha uma casa e siga uma cadeia a partir de cada candidato dessa casa. Um desses candidatos é verdadeiro, então é falso o candidato que todas as cadeias descartam.",
        ),
        HouseForcingChain => (
            "Pick a digit and a house, and follow a chain from each place that the digit has there. One of those places holds the digit, so a candidate that every chain rules out is false.",
            "Escolha um dígito e um grupo, e siga uma cadeia a partir de cada lugar que o dígito tem ali. Um desses lugares tem o dígito, então é falso o candidato que todas as cadeias descartam.",
        ),
        AlsChain => (
            "An almost locked set that loses one digit needs all the others, and so can take a digit from the next set. If taking Z from the first set forces a Z into the last set, one of those two sets holds a Z. A cell that sees every Z of both sets cannot be Z.",
            "Um conjunto quase fechado que perde um dígito precisa de todos os outros, e assim pode tirar um dígito do conjunto seguinte. Se tirar o Z do primeiro conjunto força um Z no último, um desses dois conjuntos tem um Z. Uma casa que vê todos os Z dos dois conjuntos não pode ser Z.",
        ),
        DeathBlossom => (
            "Each candidate of a stem cell takes a digit from an almost locked set, called a petal, which then needs all the remaining digits. If every petal has Z as a candidate, one petal holds a Z. A cell that sees every Z of the petals cannot be Z.",
            "Cada candidato de uma casa, o caule, tira um dígito de um conjunto quase fechado, chamado pétala, que então precisa de todos os dígitos restantes. Se toda pétala tem o candidato Z, uma das pétalas fica com um Z. Uma casa que vê todos os Z das pétalas não pode ser Z.",
        ),
        DynamicForcingChain => (
            "Suppose a candidate is true and follow the consequences, remembering each: several together may leave a cell one candidate, or a digit one place. If a cell or house runs out, the supposed candidate is false.",
            "Suponha que um candidato seja verdadeiro e siga as consequências, guardando cada uma: várias juntas podem deixar uma casa com um só candidato, ou um dígito com um só lugar. Se uma casa ou um grupo ficar sem opções, o candidato suposto é falso.",
        ),
        NestedForcingChain => (
            "When a supposition stalls, make a second one within the first. If the inner supposition ends in a clash, the inner candidate is false for as long as the outer supposition stands, and the outer chain can go on to another clash. Only the hardest puzzles need this.",
            "Quando uma suposição empaca, faça uma segunda dentro da primeira. Se a suposição de dentro terminar em conflito, o candidato de dentro é falso enquanto a suposição de fora valer, e a cadeia de fora pode seguir até outro conflito. Só os jogos mais difíceis precisam disso.",
        ),
        Tridagon => (
            "Take four boxes that form a rectangle, and in each box three cells on different rows and columns. Wrapping around the box, each three lie on a rising or a falling diagonal. If one box slopes against the other three, three digits cannot fill all twelve cells. So one of the other candidates in those cells, the guardians, is true. A lone guardian is placed; with several, whatever every guardian rules out is false.",
            "Pegue quatro blocos que formem um retângulo e, em cada bloco, três casas em linhas e colunas diferentes. Dando a volta pelas bordas do bloco, cada trio fica em uma diagonal que sobe ou que desce. Se um bloco tem inclinação contrária à dos outros três, três dígitos não conseguem preencher as doze casas. Logo, um dos outros candidatos dessas casas, os guardiões, é verdadeiro. Um guardião único é colocado; havendo vários, é falso o que todos os guardiões descartam.",
        ),
        SkLoop => (
            "Take four filled cells at the corners of a rectangle, in four boxes. In each box, the corner's row and column have four more cells: sixteen cells, joined in a loop by two rows, two columns and the four boxes. If sixteen digits, each tied to one of those houses, account for every candidate of the loop, all sixteen are needed. Each digit goes from the rest of the house that the digit is tied to.",
            "Pegue quatro casas preenchidas nos cantos de um retângulo, em quatro blocos. Em cada bloco, a linha e a coluna do canto têm mais quatro casas: são dezesseis casas, unidas em laço por duas linhas, duas colunas e os quatro blocos. Se dezesseis dígitos, cada um preso a um desses grupos, dão conta de todos os candidatos do laço, os dezesseis são necessários. Cada dígito sai do resto do grupo a que está preso.",
        ),
        Msls => (
            "A naked subset spread over many houses. Take the empty cells where a few rows cross a few columns. For each digit, count the fewest houses that hold all of that digit's candidates in those cells: the digit cannot fill more cells than that. If the counts add up to the number of cells, every counted house has the digit inside the pattern, and nowhere else.",
            "Um subconjunto nu espalhado por muitos grupos. Pegue as casas vazias em que algumas linhas cruzam algumas colunas. Para cada dígito, conte o menor número de grupos que contêm todos os candidatos desse dígito nessas casas: o dígito não preenche mais casas do que isso. Se a soma das contagens é igual ao número de casas, cada grupo contado tem o dígito dentro do padrão, e em nenhum outro lugar.",
        ),
        Exocet => (
            "Two base cells, in one row of a box, have three or four candidates in all. Three columns cross that band of boxes: one beside the base, and one through a target cell in each other box. If, outside the band, each base digit fits those columns in only two rows, the third column needs the digit inside the band, where only a target is free. So the targets repeat the two digits of the base, and lose all other candidates. Rows and columns can swap parts.",
            "Duas casas de base, em uma linha de um bloco, têm três ou quatro candidatos ao todo. Três colunas cruzam essa faixa de blocos: uma ao lado da base, e uma por uma casa-alvo em cada um dos outros blocos. Se, fora da faixa, cada dígito da base só cabe nessas colunas em duas linhas, a terceira coluna precisa do dígito dentro da faixa, onde só um alvo está livre. Logo, os alvos repetem os dois dígitos da base e perdem todos os outros candidatos. Linhas e colunas podem trocar de papel.",
        ),
        _ => return super::variants::text(technique),
    };
    Some(Phrase { en, pt_br })
}
