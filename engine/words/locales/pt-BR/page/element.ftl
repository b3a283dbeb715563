not-fetched = { $address } respondeu { $status }
not-a-trace =
    .whole = não é um registro: esperava-se { $expected }, mas há { $found }
    .field = não é um registro: { $field }: esperava-se { $expected }, mas há { $found }
    .newer = não é um registro: version: é de um Whydoku mais novo
